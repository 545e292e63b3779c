package dev.rollcall.console.internal.solve;

import dev.rollcall.console.internal.command.Ranges;
import dev.rollcall.console.internal.command.ReportOption;
import dev.rollcall.console.internal.terminal.CtrlC;
import dev.rollcall.console.shared.FormatOption;
import dev.rollcall.console.shared.GameOptions;
import dev.rollcall.console.shared.Invocation;
import dev.rollcall.console.shared.Terminal;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.match.Match;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.shared.Contestant;
import dev.rollcall.core.shared.GameRequest;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.Words;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.lab.shared.AnswerKey;
import dev.rollcall.lab.shared.Deadline;
import dev.rollcall.lab.shared.HiddenGames;
import dev.rollcall.lab.shared.Search;
import dev.rollcall.lab.shared.Simulation;
import dev.rollcall.lab.shared.Solutions;
import dev.rollcall.lab.shared.Solvable;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Works out exact chances, or says why it cannot and how to simulate them. */
@Command(
        description =
                "Gives the exact chances or mean scores of a game. Seats default to optimal, and one may be best-response.")
public final class SolveCommand implements Callable<Integer> {
    private static final Set<String> THINKERS = Set.of(Solutions.PLAYER_ID, Search.PLAYER_ID, AnswerKey.BEST_RESPONSE);

    @Parameters(paramLabel = "GAME", description = "A preset or rule set, a game file, or a rule set's Java file.")
    private String game = "";

    @Option(
            names = "--at",
            paramLabel = "I,J,K",
            description =
                    "A position to show, such as the score, the opponent's score and the turn total. It may repeat.")
    private List<String> positions = new ArrayList<>();

    @Option(names = "--turn", description = "Shows what the opening turn banks, and how often.")
    private boolean turn;

    @Option(
            names = "--max-positions",
            paramLabel = "N",
            description = "The limit on positions (default: 2000000). The limits on work rise with it.")
    private long mostPositions = Solutions.USUAL_POSITIONS;

    @Mixin
    private final WithinOption within = new WithinOption();

    @Mixin
    private final ReportOption report = new ReportOption();

    @Mixin
    private final GameOptions options = new GameOptions();

    @Mixin
    private final FormatOption format = new FormatOption();

    private final Catalogue catalogue;
    private final Solutions solutions;
    private final HiddenSolve hidden;
    private final Terminal terminal;
    private final Invocation invocation;

    @Inject
    SolveCommand(
            Catalogue catalogue, Solutions solutions, HiddenSolve hidden, Terminal terminal, Invocation invocation) {
        this.catalogue = catalogue;
        this.solutions = solutions;
        this.hidden = hidden;
        this.terminal = terminal;
        this.invocation = invocation;
    }

    @Override
    public Integer call() {
        if (format.get() == FormatOption.Format.CSV && turn && !positions.isEmpty()) {
            throw new RollcallException("--format csv writes one table. Leave out --at or --turn, or use json.");
        }
        Ranges.require("--max-positions", mostPositions, 1, Solutions.MOST_POSITIONS);
        within.get();
        report.requireWritable();
        solutions.allowPositions((int) mostPositions);
        GameRequest request = options.request(game, GameRequest.Purpose.UNATTENDED, solutions.progress())
                .admitting(AnswerKey.BEST_RESPONSE);
        Setup asWritten = request.resolve(catalogue);
        Deadline deadline = new Deadline();
        return CtrlC.during(terminal, () -> deadline.await(() -> solve(request, asWritten, deadline)), () -> {
            throw new RollcallException("Stopped before the answer was complete.");
        });
    }

    private int solve(GameRequest request, Setup asWritten, Deadline deadline) {
        OpenSolve open = new OpenSolve(positions, turn, format, report, terminal, System.nanoTime());
        List<String> seats = new ArrayList<>(options.players());
        Setup trial =
                withQuickPlayers(asWritten, player -> player.entry().path().isEmpty());
        // A difficulty chooses the computer's seat, as it does in a simulation.
        int unfilled = asWritten.seats().size()
                - seats.size()
                - (options.difficulty() == null || asWritten.seats().size() == 1 ? 0 : 1);
        List<String> defaults = Collections.nCopies(Math.max(0, unfilled), Solutions.PLAYER_ID);
        try {
            boolean isHidden = HiddenGames.hidesInformation(asWritten.ruleSet());
            Setup setup = request.players(defaults).resolve(catalogue);
            setup.notes().forEach(solutions.progress()::note);
            try {
                if (isHidden) {
                    answerHidden(setup, open, deadline);
                } else {
                    Solvable<?, ?> solvable = solutions.withAnySeats(setup);
                    AnswerKey.requireSolvableSeats(setup, solvable);
                    solvable.solver();
                    // Only now is it known that the optimal player would be quick enough to simulate.
                    seats.addAll(defaults);
                    trial = withQuickPlayers(setup, player -> true);
                    open.answer(setup, solvable, deadline);
                }
            } catch (UnsolvableException refusal) {
                if (open.needsStrategies()) {
                    throw refusal;
                }
                open.print(AnswerKey.Figures.instead(refusal, setup, deadline, (int) mostPositions));
            }
            return 0;
        } catch (UnsolvableException refusal) {
            throw new RollcallException(refusal.getMessage() + "\n" + advice(refusal, trial, seats), refusal);
        }
    }

    /** Fixed players need no solver, unless their choices are to be shown. */
    private void answerHidden(Setup setup, OpenSolve open, Deadline deadline) {
        if (AnswerKey.areAllFixed(setup) && !open.showsStrategies() && !turn) {
            open.print(AnswerKey.Figures.ofFixedPlayers(setup, deadline, (int) mostPositions));
        } else {
            HiddenGames.Limits limits = new HiddenGames.Limits(within.get(), mostPositions);
            hidden.answer(setup, new HiddenSolve.Request(limits, positions, turn, format, report), deadline);
        }
    }

    private String advice(UnsolvableException refusal, Setup trial, List<String> seats) {
        if (Solvable.isFaultOfTheRules(refusal)) {
            return "To see more: "
                    + invocation.suggest(options.repeatedAfter(List.of("check", game), "--set", "--plugins"));
        }
        if (Simulation.seemsEndless(trial)) {
            return "Simulating is unlikely to help, because trial games did not end within "
                    + Words.count(Match.MOVE_LIMIT, "move") + ". Change the rules or the players so that games end.";
        }
        String first = Solvable.hasNoOptimalPlay(refusal)
                ? "Give -p for every seat, and not optimal. One of them may be " + AnswerKey.BEST_RESPONSE + ".\n"
                : Solvable.isTooLarge(refusal)
                        ? "If you have the time and the memory, --max-positions raises this limit.\n"
                        : "";
        return first + "Simulate it instead: " + invocation.suggest(twin(seats));
    }

    /** Trial games must be quick, so a player that searches, or that might get stuck, is replaced by a simple one. */
    private Setup withQuickPlayers(Setup setup, Predicate<Contestant> isTried) {
        List<Contestant> seats = new ArrayList<>(setup.seats());
        for (int seat = 0; seat < seats.size(); seat++) {
            if (!isTried.test(seats.get(seat))
                    || THINKERS.contains(seats.get(seat).entry().id())) {
                String simple = setup.rules().entry().factory().computer(seat).orElse("random");
                seats.set(seat, Contestant.read(GameRequest.player(simple, catalogue), catalogue));
            }
        }
        return setup.withSeats(seats);
    }

    /** The command that simulates the same game. A simulation has no best response, so optimal play is used. */
    private List<String> twin(List<String> seats) {
        List<String> words = new ArrayList<>(List.of("simulate", game));
        for (String seat : seats) {
            boolean replies = Words.same(seat.split(":", 2)[0], AnswerKey.BEST_RESPONSE);
            words.addAll(List.of("-p", replies ? Solutions.PLAYER_ID : seat));
        }
        return options.repeatedAfter(words, "--set", "--difficulty", "--dice", "--seed", "--aim", "--plugins");
    }
}
