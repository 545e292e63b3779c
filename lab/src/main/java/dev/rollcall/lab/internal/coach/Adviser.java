package dev.rollcall.lab.internal.coach;

import dev.rollcall.core.Aim;
import dev.rollcall.core.Dice;
import dev.rollcall.core.Progress;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.shared.Abilities;
import dev.rollcall.core.shared.SeededDice;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.Words;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.lab.internal.search.Estimate;
import dev.rollcall.lab.shared.Chances;
import dev.rollcall.lab.shared.Coach.Hint;
import dev.rollcall.lab.shared.Search;
import dev.rollcall.lab.shared.Solvable;
import dev.rollcall.lab.shared.StrategyProfile;
import dev.rollcall.lab.shared.StrategyProfile.Decision;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Puts a solution, an equilibrium or a search into the words of a hint, for one seat's view. */
public record Adviser<V, A>(Setup setup, RuleSet<?, V, A> rules, int seat, V view, List<A> legal) {
    private static final int PLAYOUTS = 2000;

    /** The index for deriving a hint's seed. Games in a batch use 0 and up, so a hint's dice are independent. */
    private static final int HINT_PART = -2;

    public Hint solved(Solvable<V, A> game) {
        return exact(game.aim(), game.optimal().chances(view));
    }

    private Hint exact(Aim aim, Map<A, Double> worths) {
        List<Hint.Option> options = new ArrayList<>();
        worths.forEach((action, worth) -> options.add(new Hint.Option(
                words(action),
                worth,
                Chances.figure(aim, worth),
                Chances.cost(worths, action) == 0,
                OptionalDouble.empty())));
        return new Hint(
                true,
                "Your exact " + worthName(aim) + ", with best play"
                        + (setup.seats().size() == 1 ? "" : " by both") + " from then on" + dice() + ":",
                options);
    }

    public Hint mixed(StrategyProfile<V, A> equilibrium) {
        if (legal.size() == 1) {
            return new Hint(false, "There is only one action to take.", List.of());
        }
        Aim aim = equilibrium.aim();
        Decision<V, A> decision = equilibrium.at(seat, view);
        if (equilibrium.isExact()) {
            Map<A, Double> worths = new LinkedHashMap<>();
            decision.options().forEach(option -> worths.put(option.action(), option.worth()));
            return exact(aim, worths);
        }
        return new Hint(
                false,
                "How often the equilibrium takes each action, and about what your " + worthName(aim)
                        + " then is, from what you can see" + dice() + ":",
                decision.options().stream()
                        .map(option -> new Hint.Option(
                                words(option.action()),
                                option.worth(),
                                aim == Aim.WIN
                                        ? Chances.percent(option.worth(), 1)
                                        : Chances.rounded(option.worth(), 2),
                                equilibrium.cost(decision, option.action()) == 0,
                                OptionalDouble.of(option.chance())))
                        .toList());
    }

    /** An estimate, for a game that a solver has refused. */
    public Hint searched(UnsolvableException refusal, Progress progress) {
        if (!Search.canSearch(rules)) {
            return new Hint(
                    false,
                    "There is no hint. This game cannot be solved, because "
                            + refusal.reason().split("\\. ", 2)[0]
                            + ". It cannot be searched, because its rule set does not implement Imagining.",
                    List.of());
        }
        Dice dice = Dice.seeded(SeededDice.derive(setup.seed(), HINT_PART));
        Search<?, V, A> search = Search.asUsual(rules, setup.seat(seat, dice));
        List<Estimate<A>> estimates = search.estimate(view, legal, PLAYOUTS, progress);
        // A one-player game may have no way to win, and then the score is what counts.
        boolean byScore = setup.aim() == Aim.SCORE
                || (setup.seats().size() == 1
                        && estimates.stream()
                                        .mapToDouble(Estimate::chance)
                                        .distinct()
                                        .count()
                                == 1);
        ToDoubleFunction<Estimate<A>> worth = byScore ? Estimate::meanScore : Estimate::chance;

        return new Hint(
                false,
                "An estimate of your " + (byScore ? "final score" : "chance to win") + ", from "
                        + Words.count(estimates.get(0).playouts(), "imagined game") + " for each action" + dice() + ". "
                        + basis(search.isGuided())
                        + " Good play can give very different figures, so use them only to compare the actions:",
                estimates.stream()
                        .map(each -> new Hint.Option(
                                words(each.action()),
                                worth.applyAsDouble(each),
                                byScore ? Chances.rounded(each.meanScore(), 1) : Chances.percent(each.chance(), 0),
                                !each.isClearlyWorse(),
                                OptionalDouble.empty()))
                        .toList());
    }

    /** Who made the moves of the imagined games, and how those games were scored. */
    private String basis(boolean guided) {
        List<String> guides = IntStream.range(0, setup.seats().size())
                .mapToObj(setup.rules().entry().factory()::computer)
                .flatMap(Optional::stream)
                .distinct()
                .toList();
        return "In those games, "
                + (guided
                        ? "most moves were made by the computer " + (guides.size() == 1 ? "player " : "players ")
                                + Words.series(guides, "and") + "."
                        : "a search chose the first few moves, and the rest were random.")
                + (setup.aim() == Aim.WIN && Abilities.appraising(rules).isPresent()
                        ? " They were stopped early, and the rule set then guessed who would win."
                        : "");
    }

    private static String worthName(Aim aim) {
        return aim == Aim.WIN ? "chance to win" : "mean final score";
    }

    private String words(A action) {
        return Abilities.presenting(rules).describeAction(view, action);
    }

    private String dice() {
        return setup.dice().entry().factory().isFair() ? "" : ", if the dice are fair";
    }
}
