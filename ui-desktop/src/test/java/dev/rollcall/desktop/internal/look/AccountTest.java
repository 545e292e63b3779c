package dev.rollcall.desktop.internal.look;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AccountTest {
    @Test
    void aSentenceThatWasBrokenForTheTerminalIsJoinedAgain() {
        String start = "The Rebels win with 5 victory points after turn 8, or as soon as a turn ends";

        assertThat(Account.unbroken(start + "\nand a planet is theirs.")).isEqualTo(start + " and a planet is theirs.");
    }

    @Test
    void shortLinesWholeSentencesAndItemsKeepTheirBreaks() {
        String report = """
                Interphase of turn 1 of 8
                Victory points: 8, unchanged. The Rebels need 16 after turn 8.
                The base on a planet with a remarkably long name has stayed down
                  +8 Corvane is Rebel-controlled""";

        assertThat(Account.unbroken(report)).isEqualTo(report);
    }
}
