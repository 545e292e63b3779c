package dev.rollcall.classroom.internal.tournament;

import dev.rollcall.classroom.internal.resume.WorkKey;
import dev.rollcall.classroom.internal.submission.RemoteInterview;
import dev.rollcall.classroom.internal.submission.RemotePlayer;
import dev.rollcall.classroom.internal.submission.SubmissionCompiler;
import dev.rollcall.classroom.internal.submission.Tabulation;
import dev.rollcall.classroom.shared.Entrant;
import dev.rollcall.classroom.shared.Placing.GapToOptimal;
import dev.rollcall.classroom.shared.TrustedPlayer;
import dev.rollcall.core.PluginException;
import dev.rollcall.core.shared.Contestant;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.Values;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.lab.shared.ExactGame;
import dev.rollcall.lab.shared.Policy;
import dev.rollcall.lab.shared.Policy.Shortfall;
import dev.rollcall.lab.shared.PolicyProbe;
import dev.rollcall.lab.shared.Solvable;
import dev.rollcall.sandbox.shared.Forfeit;
import dev.rollcall.sandbox.shared.Isolation;
import java.util.List;
import java.util.Optional;

/** Finds out how an entrant can play: from a table, by being asked in every game, or not at all. */
final class EntrantExaminer {
    private static final int COSTLIEST = 5;

    sealed interface Verdict {}

    /**
     * @param key stands for the game and for how the entrant plays it
     * @param whySampled empty if it is exact, or if the game allows no exact results at all
     */
    record Admitted(
            Competitor.Source source,
            WorkKey key,
            boolean exact,
            Optional<String> whySampled,
            Optional<GapToOptimal> gap)
            implements Verdict {
        static Admitted sampled(Competitor.Source source, WorkKey verdictKey, Optional<String> why) {
            return new Admitted(source, verdictKey.text("pairings"), false, why, Optional.empty());
        }

        /** An exact entrant with no table, whose code has to run in each pairing. */
        static Admitted followed(Competitor.Source source, WorkKey verdictKey) {
            return new Admitted(source, verdictKey.text("pairings"), true, Optional.empty(), Optional.empty());
        }

        static Admitted tabulated(Competitor.Source table, WorkKey tableKey, Optional<GapToOptimal> gap) {
            return new Admitted(table, tableKey, true, Optional.empty(), gap);
        }

        Competitor competitor(String name) {
            return new Competitor(name, source, key, exact);
        }
    }

    record Refused(Forfeit forfeit) implements Verdict {}

    private final Setup setup;
    private final ExactMethod method;
    private final Isolation isolation;
    private final SubmissionCompiler compiling;
    private final KeptVerdicts kept;

    EntrantExaminer(
            Setup setup, ExactMethod method, Isolation isolation, SubmissionCompiler compiling, KeptVerdicts kept) {
        this.setup = setup;
        this.method = method;
        this.isolation = isolation;
        this.compiling = compiling;
        this.kept = kept;
    }

    /** The verdict that was kept under this key, or else a new one, which is then kept. The entrant will play in these seats. */
    Verdict examine(Entrant entrant, List<Integer> seats, WorkKey key) {
        Verdict verdict;
        try {
            Optional<Verdict> earlier = kept.find(entrant, key, () -> runnable(entrant));
            if (earlier.isPresent()) {
                return earlier.get();
            }
            verdict = admit(runnable(entrant), seats, key);
        } catch (Forfeit forfeit) {
            verdict = new Refused(forfeit);
        }
        kept.keep(entrant, key, verdict);
        return verdict;
    }

    private Competitor.Source runnable(Entrant entrant) {
        return entrant instanceof Entrant.Submitted submitted
                ? new Competitor.Remote(
                        compiling.compile(submitted.submission()).withSettings(submitted.settings()))
                : new Competitor.Local(((Entrant.Trusted) entrant).contestant());
    }

    private Admitted admit(Competitor.Source player, List<Integer> seats, WorkKey key) {
        if (method.whyNone().isPresent()) {
            if (player instanceof Competitor.Remote remote) {
                // A player that cannot even be loaded forfeits now, before anybody has played it.
                RemotePlayer.start(remote.code(), setup, isolation).close();
            }
            return Admitted.sampled(player, key, Optional.empty());
        }
        try {
            return method.own().isPresent()
                    ? tabulated(player, method.own().get())
                    : examined(player, seats, key, method.general().orElseThrow());
        } catch (UnsolvableException e) {
            return Admitted.sampled(player, key, Optional.of(e.reason()));
        }
    }

    private <V, A> Admitted tabulated(Competitor.Source player, Solvable<V, A> game) {
        Policy<V, A> policy = tabulate(player, game);
        return Admitted.tabulated(new Competitor.Tabulated(policy), kept.keyOf(policy.toBytes()), gap(game, policy));
    }

    private <V, A> Admitted examined(Competitor.Source player, List<Integer> seats, WorkKey key, ExactGame<V, A> game) {
        Optional<ExactGame.Table<V, A>> table;
        if (player instanceof Competitor.Remote remote) {
            try (RemotePlayer child = RemotePlayer.start(remote.code(), setup, isolation)) {
                table = RemoteInterview.examine(child, game, seats);
            }
        } else {
            Contestant contestant = ((Competitor.Local) player).contestant();
            table = game.examine(
                    GuardedPlayer.fixed(contestant, setup, forfeit -> {}),
                    seats,
                    contestant.origin(),
                    TrustedPlayer.BUDGET);
        }
        return table.map(odds ->
                        Admitted.tabulated(new Competitor.Odds(odds), kept.keyOf(odds.toBytes()), Optional.empty()))
                .orElseGet(() -> Admitted.followed(player, key));
    }

    private <V, A> Policy<V, A> tabulate(Competitor.Source player, Solvable<V, A> game) {
        if (player instanceof Competitor.Remote remote) {
            return Tabulation.of(remote.code(), setup, isolation, game);
        }
        try {
            return PolicyProbe.of(game, ((Competitor.Local) player).contestant(), setup.catalogue())
                    .tabulate();
        } catch (PluginException fault) {
            throw GuardedPlayer.forfeit(fault);
        }
    }

    private <V, A> Optional<GapToOptimal> gap(Solvable<V, A> game, Policy<V, A> policy) {
        try {
            Shortfall<V, A> shortfall = Shortfall.of(game, policy, policy.prepare(), COSTLIEST);
            return Optional.of(new GapToOptimal(
                    shortfall.gap(),
                    shortfall.costliest().stream()
                            .map(mistake -> new GapToOptimal.Mistake(
                                    game.describe(mistake.view()),
                                    Values.name(mistake.action()),
                                    Values.name(mistake.best()),
                                    mistake.cost(),
                                    mistake.loss()))
                            .toList()));
        } catch (UnsolvableException noOptimalPlay) {
            return Optional.empty();
        }
    }
}
