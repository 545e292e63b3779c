package dev.rollcall.desktop.internal.play;

import dev.rollcall.lab.internal.coach.Hint;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** A decision that waits for a person. The first reply counts, and later ones do nothing. */
public final class Question<A> {
    /** What the person does. */
    sealed interface Reply<A> {
        record Take<A>(A action) implements Reply<A> {}

        record Skip<A>() implements Reply<A> {}

        record Undo<A>() implements Reply<A> {}
    }

    /** What is on offer besides the choices. The hint is slow, and is never asked on the event thread. */
    public record Extras<A>(Optional<A> usual, Optional<A> pass, boolean canUndo, Supplier<Hint> hint) {}

    private final List<String> words;
    private final List<Choice<A>> choices;
    private final Extras<A> extras;
    private final CompletableFuture<Reply<A>> reply;

    Question(List<String> words, List<Choice<A>> choices, Extras<A> extras, CompletableFuture<Reply<A>> reply) {
        this.words = words;
        this.choices = choices;
        this.extras = extras;
        this.reply = reply;
    }

    /** What is being decided, in paragraphs, if the rules say. */
    public List<String> words() {
        return words;
    }

    public List<Choice<A>> choices() {
        return choices;
    }

    public Extras<A> extras() {
        return extras;
    }

    public void answer(A action) {
        reply.complete(new Reply.Take<>(action));
    }

    /** Passes the rest of the phase. It needs a pass action. */
    public void skip() {
        reply.complete(new Reply.Skip<>());
    }

    public void undo() {
        reply.complete(new Reply.Undo<>());
    }

    /** Runs on the event thread once the person has replied. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public void whenAnswered(Runnable then) {
        reply.thenRun(then);
    }
}
