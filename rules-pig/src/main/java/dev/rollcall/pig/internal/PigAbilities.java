package dev.rollcall.pig.internal;

import dev.rollcall.core.Dice;
import dev.rollcall.core.Fingerprinting;
import dev.rollcall.core.Imagining;
import dev.rollcall.core.Names;
import dev.rollcall.core.Presenting;
import dev.rollcall.core.Standing;
import dev.rollcall.core.solve.Solver;
import dev.rollcall.core.solve.Solving;
import dev.rollcall.pig.PigAction;
import dev.rollcall.pig.PigView;
import dev.rollcall.pig.internal.solve.PigSolver;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Pig's optional abilities. They stand here so that {@link Pig} holds the rules and nothing else. */
interface PigAbilities
        extends Presenting<PigView, PigAction>,
                Imagining<PigState, PigView>,
                Fingerprinting<PigState>,
                Solving<PigView, PigAction> {
    PigSettings settings();

    @Override
    default List<String> explainRules() {
        return PigRulesText.of(settings());
    }

    /** The standings say it all. */
    @Override
    default List<String> describe(PigView view, Names names) {
        return List.of();
    }

    @Override
    default String describeAction(PigView view, PigAction action) {
        return action == PigAction.ROLL ? "roll" : "hold and bank " + view.turnTotal();
    }

    @Override
    default List<Standing> standings(PigView view, Names names) {
        PigState state = ((SeatView) view).state();
        return IntStream.range(0, state.scores().size())
                .mapToObj(seat -> Standing.of(
                        names.name(seat),
                        state.scores().get(seat),
                        seat == state.seat() ? state.turnTotal() : 0,
                        view.goal()))
                .toList();
    }

    @Override
    default Optional<PigAction> defaultAction(PigView view) {
        return Optional.of(PigAction.ROLL);
    }

    @Override
    default PigState imagine(PigView view, Dice dice) {
        return ((SeatView) view).state();
    }

    @Override
    default boolean hidesNothing() {
        return true;
    }

    @Override
    default String fingerprint(PigState state) {
        return "turn total " + state.turnTotal();
    }

    @Override
    default Solver<PigView, PigAction> solver() {
        return new PigSolver(settings());
    }
}
