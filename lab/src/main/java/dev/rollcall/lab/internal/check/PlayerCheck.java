package dev.rollcall.lab.internal.check;

import dev.rollcall.core.Player;
import dev.rollcall.core.PluginException;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.match.Lineup;
import dev.rollcall.core.match.Match;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.plugin.Entry;
import dev.rollcall.core.plugin.Seat;
import dev.rollcall.core.search.Learner;
import dev.rollcall.core.shared.Abilities;
import dev.rollcall.core.shared.Contestant;
import dev.rollcall.core.shared.Place;
import dev.rollcall.core.shared.PluginSpec;
import dev.rollcall.core.shared.Rules;
import dev.rollcall.core.shared.SeededDice;
import dev.rollcall.core.shared.SettingField;
import dev.rollcall.core.shared.Words;
import dev.rollcall.lab.shared.CheckTerms;
import dev.rollcall.lab.shared.Deadline;
import dev.rollcall.lab.shared.Finding;
import dev.rollcall.lab.shared.Interval;
import dev.rollcall.lab.shared.PluginCheck;
import dev.rollcall.lab.shared.Search;
import dev.rollcall.lab.shared.Solutions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays a player against each built-in player, from every seat in turn, and checks every answer that it gives. */
public final class PlayerCheck<S, V, A> {
    private static final int GAMES = 1_000;
    private static final int MOST_MOVES = 200_000;

    /** A search is slow, so it is an opponent only in short games, with few playouts and a tenth as many games. */
    private static final String QUICK_SEARCH = Search.PLAYER_ID + ":50";

    private static final int SHORT_GAME = 300;

    /** A slow player gets fewer games. */
    private static final Duration LONGEST_PAIRING = Duration.ofSeconds(5);

    static final String LEGAL = "every answer is legal";

    private record Breach(int moves, String text) {}

    private final RuleSet<S, V, A> ruleSet;
    private final Rules rules;
    private final int seats;
    private final Contestant player;
    private final Catalogue catalogue;
    private final long seed;
    private final Optional<CheckTerms.Budget> budget;
    private final Deadline deadline;
    private @Nullable Breach shortest;
    private String refusal = "";
    private boolean isLearner;
    private int games;
    private long moves;
    private long decisions;
    private long slowestNanos;
    private long nanosInAll;

    public PlayerCheck(
            RuleSet<S, V, A> ruleSet,
            Rules rules,
            int seats,
            Contestant player,
            Catalogue catalogue,
            CheckTerms terms,
            Deadline deadline) {
        this.ruleSet = ruleSet;
        this.rules = rules;
        this.seats = seats;
        this.player = player;
        this.catalogue = catalogue;
        this.seed = terms.seed();
        this.budget = terms.budget();
        this.deadline = deadline;
    }

    public List<Finding> run() {
        List<String> rates = new ArrayList<>();
        List<String> rivals = seats == 1 ? List.of() : rivals();
        rivals.stream().filter(id -> !id.equals(Search.PLAYER_ID)).forEach(id -> rates.add(against(id, GAMES)));
        if (games == 0 && shortest == null) {
            rates.add(pairing(player.named("itself"), GAMES));
        }
        if (rivals.contains(Search.PLAYER_ID) && moves < (long) SHORT_GAME * games && shortest == null) {
            rates.add(against(QUICK_SEARCH, GAMES / 10));
        }
        if (shortest != null) {
            return List.of(Finding.failed(LEGAL, shortest.text()));
        }
        if (games == 0) {
            return List.of(Finding.failed("it can be seated", refusal));
        }
        return List.of(
                Finding.passed(LEGAL, Words.count(decisions, "decision") + " in " + Words.count(games, "game") + "."),
                Finding.passed(
                        PluginCheck.IN_TIME,
                        "The slowest took "
                                + (slowestNanos < 100_000_000
                                        ? "under 0.1"
                                        : String.format(Locale.ROOT, "%.1f", slowestNanos / 1e9))
                                + " of the " + Words.count(player.allowance().toSeconds(), "second") + " allowed."
                                + budget.map(this::advice).orElse("")),
                Finding.note("its win rates, from each seat in turn, with 95% intervals", String.join("\n", rates)));
    }

    /** Whether {@link #run} found that the player is a learner. */
    public boolean isLearner() {
        return isLearner;
    }

    /** Advice about speed, because marking and ranking ask a player for very many decisions. */
    private String advice(CheckTerms.Budget limits) {
        double meanMillis = nanosInAll / 1e6 / Math.max(1, decisions);
        String task = Words.count(limits.task().toSeconds(), "second");
        return "\nTo be marked or ranked exactly, it must answer about every position within " + task
                + " in all. If it cannot, it is sampled."
                + (meanMillis <= limits.quickDecision().toMillis()
                        ? ""
                        : "\nIt is slow: " + Words.number(Math.round(meanMillis)) + " ms for a decision. Above "
                                + limits.quickDecision().toMillis()
                                + " ms it gets only a few sampled games, so luck counts for more. It forfeits if one game takes it "
                                + task + ".");
    }

    private List<String> rivals() {
        return catalogue.players().all().stream()
                .filter(entry -> entry.path().isEmpty() && !entry.equals(player.entry()))
                .filter(entry -> !entry.factory().isHuman()
                        && !entry.factory().isLearner()
                        && entry.factory().plays(ruleSet))
                .filter(entry ->
                        SettingField.of(entry.factory().settings()).stream().noneMatch(SettingField::isRequired))
                .map(Entry::id)
                // The general solver can take minutes, even to find that a game is too large.
                .filter(id -> !id.equals(Solutions.PLAYER_ID)
                        || Abilities.solving(ruleSet).isPresent())
                .toList();
    }

    private String against(String spec, int wanted) {
        return pairing(Contestant.read(PluginSpec.parse(spec, Place.of(spec)), catalogue), wanted);
    }

    private String pairing(Contestant rival, int wanted) {
        double wins = 0;
        int finished = 0;
        long movesBefore = moves;
        long began = 0;
        for (int number = 0; number < wanted && (number % seats != 0 || moves - movesBefore < MOST_MOVES); number++) {
            int seat = number % seats;
            Match<S, V, A> match = lineup(seat, rival).start(SeededDice.derive(seed, number));
            MoveLog moveLog = new MoveLog(seed, number, seats);
            Supplier<String> position =
                    () -> "seat " + (seat + 1) + " against " + rival.name() + ", in " + moveLog.words();
            if (!seatAll(match, seat, rival, position)) {
                continue;
            }
            games++;
            // Making a player may take long once, as when it solves the game.
            began = began == 0 ? System.nanoTime() : began;
            if (!play(match, seat, rival, moveLog, position, began + LONGEST_PAIRING.toNanos())) {
                break;
            }
            if (match.isFinished()) {
                finished++;
                wins += match.result().share(seat);
            }
        }
        String company = seats == 1 ? "alone" : "against " + rival.name();
        if (finished == 0) {
            return "none " + company
                    + (began == 0 ? ": they cannot be seated together" : ": no game was finished in time");
        }
        Interval interval = Interval.ofRate(wins, finished);
        return String.format(
                Locale.ROOT,
                "%5.1f%% %s (%.1f to %.1f, in %s)",
                100 * wins / finished,
                company,
                100 * interval.low(),
                100 * interval.high(),
                Words.count(finished, "game"));
    }

    // Each factory has said that it plays these rules.
    @SuppressWarnings("unchecked")
    private Lineup<S, V, A> lineup(int own, Contestant rival) {
        Lineup<S, V, A> lineup = Lineup.of(ruleSet, rules.entry().toString());
        for (int i = 0; i < seats; i++) {
            int seat = i;
            Contestant each = seat == own ? player : rival;
            lineup = lineup.seat(each.name(), each.origin(), dice -> {
                Player<?, ?> made = each.create(Seat.of(ruleSet, seat, seats, dice, catalogue)
                        .knowing(rules.entry().factory()));
                isLearner |= seat == own && made instanceof Learner<?, ?>;
                return (Player<V, A>) made;
            });
        }
        return lineup;
    }

    /** False if the game cannot begin. Refusing a seat is not a fault: a player may play only one side. */
    private boolean seatAll(Match<S, V, A> match, int own, Contestant rival, Supplier<String> position) {
        deadline.begin(player.allowance(), () -> "while it was being made for " + position.get());
        try {
            match.seatPlayer(own);
        } catch (PluginException e) {
            breach(0, Finding.thrown(e), position);
            return false;
        } catch (RollcallException e) {
            refusal = String.valueOf(e.getMessage());
            return false;
        }
        deadline.begin(rival.allowance(), () -> "while its rival was being made, with it at " + position.get());
        try {
            IntStream.range(0, seats).forEach(match::seatPlayer);
            return true;
        } catch (RollcallException e) {
            return false;
        }
    }

    /** False if the time has run out. After a fault, a game goes on only while it could give a shorter example. */
    private boolean play(
            Match<S, V, A> match, int own, Contestant rival, MoveLog moveLog, Supplier<String> position, long stopAt) {
        while (!match.isOver() && (shortest == null || match.moves() < shortest.moves())) {
            long asked = System.nanoTime();
            if (asked - stopAt > 0) {
                return false;
            }
            boolean isTested = match.legalActions().size() > 1
                    && (match.seatToMove() == own || rival.entry().equals(player.entry()));
            deadline.begin((isTested ? player : rival).allowance(), () -> "at " + position.get());
            A action;
            try {
                action = match.decide();
            } catch (RollcallException e) {
                if (!isTested) {
                    throw e;
                }
                breach(
                        match.moves(),
                        Finding.thrown(e) + "\nIt saw " + Finding.shown(match.view(match.seatToMove())),
                        position);
                return true;
            }
            if (isTested) {
                decisions++;
                long took = System.nanoTime() - asked;
                nanosInAll += took;
                slowestNanos = Math.max(slowestNanos, took);
            }
            try {
                match.move(action);
            } catch (PluginException e) {
                if (match.awaitedSeat() != own) {
                    throw e;
                }
                // The move ended the game, and the player failed when it was told.
                breach(match.moves(), Finding.thrown(e), position);
                return true;
            }
            moveLog.add(action, match.history().get(match.moves() - 1).trace().faces());
            moves++;
        }
        return true;
    }

    private void breach(int at, String fault, Supplier<String> position) {
        if (shortest == null || at < shortest.moves()) {
            shortest = new Breach(at, fault + "\nShortest found: " + position.get());
        }
    }
}
