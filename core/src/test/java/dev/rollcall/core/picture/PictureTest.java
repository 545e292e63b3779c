package dev.rollcall.core.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PictureTest {
    private static List<Mark.Placed> placedIn(Picture picture) {
        return picture.marks().stream()
                .filter(Mark.Placed.class::isInstance)
                .map(Mark.Placed.class::cast)
                .toList();
    }

    @Test
    void aChangeGivesACopy() {
        Picture plain = Pieces.blank();
        Picture changed = plain.onClick(1).onClick(2).withLabel("Corner");
        assertThat(plain).isEqualTo(Pieces.blank()).isNotEqualTo(changed);
        assertThat(changed.traits().actions()).containsExactly(1, 2);
        assertThat(changed.traits().label()).isEqualTo("Corner");
    }

    @Test
    void aSketchThatIsKeptCannotChangeItsPicture() {
        List<Sketch> kept = new ArrayList<>();
        Picture picture = Picture.of(10, 10, kept::add);
        kept.get(0).fill(Outline.disc(5, 5, 5), Colour.TEXT);
        assertThat(picture.marks()).isEmpty();
    }

    @Test
    void aGridGoesRowByRowAndNamesItsCells() {
        List<Mark.Placed> cells =
                placedIn(Pieces.grid(3, 2, (column, row) -> Pieces.blank().onClick(10 * row + column)));
        assertThat(cells).hasSize(6);
        assertThat(cells.get(5).picture().traits().actions()).containsExactly(12);
        assertThat(cells.get(5).picture().traits().label()).isEqualTo("Column 3, row 2");
        assertThat(List.of(cells.get(5).x(), cells.get(5).y())).containsExactly(130.0, 66.0);
    }

    @Test
    void aRowCentresItsPicturesAndMayBeEmpty() {
        Picture row = Pieces.row(Pieces.die(3), Pieces.card("K"));
        assertThat(List.of(row.width(), row.height())).containsExactly(132.0, 86.0);
        assertThat(placedIn(row).get(0).y()).isEqualTo(13);
        assertThat(Pieces.row(List.of()).width()).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Wilhelmina Featherstonehaugh",
                "\u5c71\u7530\u592a\u90ce\u5c71\u7530\u592a\u90ce\u5c71\u7530",
                "\ud83d\ude00\ud83d\ude00\ud83d\ude00\ud83d\ude00\ud83d\ude00\ud83d\ude00\ud83d\ude00"
            })
    void textIsCutBetweenLettersToFit(String name) {
        Lettering lettering = Lettering.bold(16, Colour.TEXT);
        String cut = lettering.fit(name, 80);
        assertThat(lettering.width(cut)).isBetween(50.0, 80.0);
        assertThat(cut).endsWith("\u2026");
        assertThat(cut.codePoints()).noneMatch(letter -> Character.getType(letter) == Character.SURROGATE);
    }

    @Test
    void heartsAndDiamondsAreRed() {
        assertThat(Stream.of("8\u2665", "8\u2666", "8\u2660")
                        .flatMap(name -> Pieces.card(name).marks().stream())
                        .filter(Mark.Text.class::isInstance)
                        .map(text -> ((Mark.Text) text).lettering().colour().rgb()))
                .containsExactly(0xc62f2f, 0xc62f2f, 0x20242e);
    }

    @Test
    void textWrapsAtSpaces() {
        assertThat(Lettering.fixed(10, Colour.TEXT).wrap("one two three four", 62))
                .containsExactly("one two", "three four");
    }

    @Test
    void numbersThatMakeNoShapeAreRefused() {
        assertThatThrownBy(() -> Outline.polygon(1, 2, 3))
                .hasMessage("the numbers [1.0, 2.0, 3.0] do not make a polygon");
        assertThatThrownBy(() -> Outline.disc(Double.NaN, 0, 1)).isInstanceOf(IllegalArgumentException.class);
    }
}
