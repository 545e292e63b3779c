package dev.rollcall.core;

import dev.rollcall.core.shared.Values;
import java.util.List;
import java.util.Optional;

/**
 * A rule set implements this to describe its game in text. Every method has a simple default. Some consoles can show only
 * ASCII, so the built-in games use no other characters.
 *
 * @param <V> what one seat sees
 * @param <A> an action
 */
public interface Presenting<V, A> {
    /** The rules as they are configured, in paragraphs. One that begins with "- " is an item of a list. */
    default List<String> explainRules() {
        return List.of();
    }

    /** The position, in lines of up to 80 columns. It need not repeat the phase or the standings. */
    default List<String> describe(V view, Names names) {
        return Values.lines(view);
    }

    /**
     * The question for the seat to move, in paragraphs shown directly above its actions. Include all that is needed to
     * decide, because when there is a question, the console describes the position only once in each phase.
     */
    default List<String> question(V view) {
        return List.of();
    }

    /** The text of a legal action, as a menu shows it. In the log, the same words follow "Ada chooses". */
    default String describeAction(V view, A action) {
        return Values.name(action);
    }

    /** The progress toward a goal, for drawing as bars. */
    default List<Standing> standings(V view, Names names) {
        return List.of();
    }

    /** The action that is chosen when the user enters an empty answer. */
    default Optional<A> defaultAction(V view) {
        return Optional.empty();
    }

    /** The current point in the sequence of play, largest unit first: turn, phase, segment. */
    default List<String> phase(V view) {
        return List.of();
    }

    /** The action that means "do nothing". When a user skips, it is chosen wherever legal until the phase changes. */
    default Optional<A> pass(V view) {
        return Optional.empty();
    }

    /** The itemised score of a finished game, in lines of up to 80 columns. */
    default List<String> summary(V view, Names names) {
        return List.of();
    }

    /** The same summary as blocks, so that a window can lay it out for its own width. */
    default List<Block> summaryBlocks(V view, Names names) {
        return Block.ofLines(summary(view, names));
    }
}
