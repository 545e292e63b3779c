package dev.rollcall.core;

/**
 * The rules of a game with nothing hidden, in which every seat sees the whole state. Such a game can be searched and,
 * if it is small and has two seats, solved.
 *
 * @param <S> the state of a game
 * @param <A> an action
 */
public interface OpenRuleSet<S, A> extends RuleSet<S, S, A>, Imagining<S, S> {
    @Override
    default S view(S state, int seat) {
        return state;
    }

    @Override
    default S imagine(S view, Dice dice) {
        return view;
    }

    @Override
    default boolean hidesNothing() {
        return true;
    }
}
