package dev.rollcall.console.internal.play;

import dev.rollcall.core.Prompt;
import dev.rollcall.core.RollcallException;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The prompt that the human player and typed dice ask through. It passes each question to the game in play. */
@Singleton
public final class ConsolePrompt implements Prompt {
    private @Nullable Dialogue<?, ?, ?> dialogue;

    @Inject
    ConsolePrompt() {}

    void answerThrough(Dialogue<?, ?, ?> current) {
        dialogue = current;
    }

    @Override
    public <V, A> A choose(int seat, V view, List<A> legal) {
        return legal.get(dialogue().choose(seat));
    }

    @Override
    public int face(int sides) {
        return dialogue().face(sides);
    }

    private Dialogue<?, ?, ?> dialogue() {
        if (dialogue == null) {
            throw new RollcallException(
                    "A person can be asked only during play. Use computer players and fair dice here.");
        }
        return dialogue;
    }
}
