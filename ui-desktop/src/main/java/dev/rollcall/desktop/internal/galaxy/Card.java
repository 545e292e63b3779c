package dev.rollcall.desktop.internal.galaxy;

import com.formdev.flatlaf.util.UIScale;
import dev.rollcall.desktop.internal.look.Ink;
import dev.rollcall.desktop.internal.look.Palette;
import dev.rollcall.desktop.internal.look.Pen;
import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Environ;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Possession;
import dev.rollcall.galaxy.internal.board.Rating;
import java.awt.Dimension;
import java.awt.Shape;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A character's card. An enemy who is out of sight has only a name and the place of the last sighting. */
final class Card extends Spot {
    static final int HEIGHT = 116;

    private static final List<String> HEADINGS = List.of("CBT", "HLT", "WIT", "CMD", "CHM", "PIL");

    private final Person person;
    private final String place;
    private final String note;

    Card(Person person, Board board) {
        super("Card of " + person.profile().name());
        this.person = person;
        place = place(person, board);
        note = Stream.concat(
                        Stream.of("Talent: " + person.profile().talent().title()),
                        person.possessions().stream().map(Possession::name))
                .collect(Collectors.joining(" · "));
        setPreferredSize(UIScale.scale(new Dimension(isUnseen() ? 92 : 180, HEIGHT)));
        String ratings = Stream.of(Rating.values())
                .map(rating -> rating.title() + " " + person.rating(rating))
                .collect(Collectors.joining(", "));
        describe(person.profile().name() + ": " + place + (isUnseen() ? "" : ". " + ratings + ". " + note));
    }

    private static String place(Person person, Board board) {
        if (person.status() == Person.Status.UNSEEN) {
            return "last seen in " + board.environ(person.lastSeen()).id();
        }
        if (person.status() == Person.Status.DEAD) {
            return Piece.condition(person);
        }
        return (person.environ() == Environ.NOWHERE
                        ? "in space"
                        : board.environ(person.environ()).id()) + ", " + Piece.condition(person);
    }

    private boolean isUnseen() {
        return person.status() == Person.Status.UNSEEN;
    }

    @Override
    Shape shape(double width, double height) {
        return Ink.box(0, 0, width, height, 14);
    }

    @Override
    void draw(Ink ink, double width, double height) {
        ink.fill(shape(width, height), Palette.CARD.color());
        ink.inside(
                shape(width, height),
                () -> ink.fill(Ink.box(0, 0, width, 56, 0), Palette.faded(Colours.of(person.side()), 0.2)));
        ink.outline(shape(width, height), Palette.RULE.color(), 1);
        if (isUnseen()) {
            drawRumour(ink, width);
            return;
        }
        Portrait.draw(ink, person, 28, 28, 44);
        if (person.isFree() && person.detected()) {
            Tokens.drawEye(ink, 44, 10);
        }
        if (person.wounds() > 0) {
            Tokens.drawWounds(ink, person.wounds(), 11, 45);
        }
        Pen name = Pen.bold(12.5, Palette.TEXT.color());
        Pen small = Pen.plain(11, Palette.TEXT.color());
        double room = width - 61;
        String full = person.profile().name();
        ink.left(name, name.fit(name.width(full) <= room ? full : person.name(), room), 57, 14);
        List<String> lines = small.wrap(place, room);
        for (int i = 0; i < Math.min(2, lines.size()); i++) {
            ink.left(small, lines.get(i), 57, 30 + 13 * i);
        }
        Pen muted = Pen.plain(11, Palette.MUTED.color());
        for (Rating rating : Rating.values()) {
            int column = List.of(Rating.values()).indexOf(rating);
            double x = 4 + (width - 8) * (column + 0.5) / HEADINGS.size();
            ink.centred(Pen.plain(9, muted.color()), HEADINGS.get(column), x, 65);
            ink.centred(Pen.bold(14, name.color()), Integer.toString(person.rating(rating)), x, 79);
        }
        ink.centred(muted, muted.fit(note, width - 12), width / 2, 97);
    }

    private void drawRumour(Ink ink, double width) {
        Portrait.draw(ink, person, width / 2, 28, 44);
        Pen name = Pen.bold(12.5, Palette.TEXT.color());
        ink.centred(name, name.fit(person.name(), width - 8), width / 2, 67);
        Pen muted = Pen.plain(11, Palette.MUTED.color());
        List<String> lines = muted.wrap(place, width - 26);
        for (int i = 0; i < Math.min(2, lines.size()); i++) {
            ink.centred(muted, lines.get(i), width / 2, 83 + 13 * i);
        }
    }
}
