package dev.rollcall.console.internal.play;

import com.google.common.collect.Lists;
import dev.rollcall.console.internal.terminal.Screen;
import dev.rollcall.console.internal.terminal.Span;
import dev.rollcall.console.shared.Terminal;
import dev.rollcall.core.shared.Words;
import java.util.List;

/** Asks a person things. The end of input leaves the game. */
record Questions(Terminal terminal, Screen screen) {
    String ask(String prompt) {
        return terminal.ask(screen, prompt).orElseThrow(Leaving::new);
    }

    boolean confirm(String question) {
        while (true) {
            String answer = ask(question + " (y/n)");
            switch (Words.key(answer)) {
                case "y", "yes" -> {
                    return true;
                }
                case "n", "no" -> {
                    return false;
                }
                default -> explain("Please answer y or n.");
            }
        }
    }

    /** Shows one screen of lines at a time, and waits after each. It returns false if the person asks to stop. */
    boolean showInPages(List<Span> lines) {
        for (List<Span> page : Lists.partition(lines, Screen.HEIGHT - 1)) {
            page.forEach(screen::line);
            if (!ask("Press Enter to go on, or type stop.").isEmpty()) {
                return false;
            }
        }
        return true;
    }

    boolean wantsAnother() {
        try {
            screen.blank();
            return confirm("Play again?");
        } catch (Leaving left) {
            return false;
        }
    }

    /** Says why an answer did nothing. */
    void explain(String why) {
        screen.paragraph(why, Span.Colour.YELLOW);
    }
}
