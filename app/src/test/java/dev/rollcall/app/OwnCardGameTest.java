package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollcall.classic.KuhnPoker;
import dev.rollcall.core.Dice;
import dev.rollcall.core.Names;
import dev.rollcall.core.Table;
import dev.rollcall.core.picture.Picture;
import dev.rollcall.core.picture.Pieces;
import dev.rollcall.core.picture.Situation;
import dev.rollcall.lab.shared.Pictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the author of a card game sees. */
class OwnCardGameTest {
    @Test
    void theTableKeepsItsSizeWhenItsRowsAreEmpty() {
        KuhnPoker rules = new KuhnPoker(new KuhnPoker.Settings(3, 1));
        Situation<?> now = Pictures.situationAt(
                rules,
                rules.start(2, Table.with(Dice.seeded(1))),
                Names.of(List.of("Ann", "Bob")),
                Pictures.Latest.NOTHING);
        Picture card = Pieces.card("K");
        Picture none = Pieces.row();
        assertThat(Pieces.cardTable(now, 0, none, none, none).height())
                .isEqualTo(Pieces.cardTable(now, 0, card, card, card).height());
    }

    @Test
    void aPersonIsToldWhenTheComputerCanOnlyPlayAtRandom(@TempDir Path home) throws IOException {
        Path game = Files.writeString(home.resolve("Guess.java"), """
                import dev.rollcall.core.*;
                import java.util.*;
                public class Guess implements RuleSet<Integer, String, Integer> {
                    public Integer start(int seats, Table table) { return 0; }
                    public int seatToMove(Integer moves) { return moves; }
                    public List<Integer> legalActions(Integer moves) { return moves < 2 ? List.of(1, 2) : List.of(); }
                    public Integer apply(Integer moves, Integer action, Table table) { return moves + 1; }
                    public String view(Integer moves, int seat) { return "nothing"; }
                    public Result result(Integer moves) { return Result.highestWins(List.of(0, 1)); }
                }""");
        Run.of(home, "1\n", "play", game.toString()).says(0, "The computer chooses at random here.", "Computer wins");
    }
}
