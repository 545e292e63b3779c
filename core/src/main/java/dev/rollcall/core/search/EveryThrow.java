package dev.rollcall.core.search;

import dev.rollcall.core.Handful;
import dev.rollcall.core.Table;
import dev.rollcall.core.Throw;
import dev.rollcall.core.shared.Words;
import dev.rollcall.core.solve.UnsolvableException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.apiguardian.api.API;

/**
 * A table that makes a move once for each result of its dice that the rules can tell apart. Rules that ask only whether
 * ten dice show a 1, and for their sum, are run 42 times and not 3,003. An instance is for one thread only.
 */
@API(status = API.Status.INTERNAL)
public final class EveryThrow implements Table {
    private static final int MOST_WAYS = 500_000;
    private static final int MOST_THROWS = 200;

    /** Up to this many different throws (as two six-sided dice have), it is quicker simply to try each one. */
    private static final int FEW = 21;

    private static final Function<Throw, Throw> WHICH = Function.identity();

    private final Map<Handful, ThrowSet> known;
    // For each branching point of the move so far: how many branches it has, and which one is taken this time.
    private int[] ways = new int[2];
    private int[] picks = new int[2];
    private int forks;
    private int passed;
    private int thrown;
    private boolean undecided;
    private double chance;
    private long tries;

    private EveryThrow(Map<Handful, ThrowSet> known) {
        this.known = known;
    }

    /** Makes a table. It remembers the possible throws of each handful, so keep it for many moves. */
    public EveryThrow() {
        this(new ConcurrentHashMap<>());
    }

    /** A table for another thread, which shares what this one remembers. Any thread may call this. */
    public EveryThrow another() {
        return new EveryThrow(known);
    }

    /**
     * Each different result of the move, with its chance.
     *
     * @throws UnsolvableException if the dice of the move can fall in too many ways
     */
    @SuppressWarnings("ReturnValueIgnored")
    public <S> Map<S, Double> results(Function<Table, S> move) {
        Map<S, Double> results = new LinkedHashMap<>();
        long limit = tries + MOST_WAYS;
        do {
            if (tries == limit) {
                throw tooManyWays();
            }
            passed = 0;
            thrown = 0;
            undecided = false;
            chance = 1;
            S result = Objects.requireNonNull(move.apply(this), "a move gave null");
            if (undecided) {
                // A state may store the throw itself. Hashing it decides the throw while the move can still branch.
                result.hashCode();
            }
            tries++;
            results.merge(result, chance, Double::sum);
        } while (turnOdometer());
        return results;
    }

    /** How many times it has made a move. */
    public long tries() {
        return tries;
    }

    private boolean turnOdometer() {
        while (forks > 0 && ++picks[forks - 1] == ways[forks - 1]) {
            forks--;
        }
        return forks > 0;
    }

    @Override
    public Throw roll(Handful handful) {
        countThrow();
        ThrowSet throwSet = known.computeIfAbsent(handful, EveryThrow::fallsOf);
        if (throwSet.size() <= FEW) {
            return fork(throwSet, WHICH).example();
        }
        undecided = true;
        return new UndecidedThrow(new Narrowing(throwSet));
    }

    @Override
    public <T> T draw(List<T> items) {
        return drawUnseen(items);
    }

    /** Equal items are one branch, so a bag of a hundred balls in two colours has two. */
    @Override
    public <T> T drawUnseen(List<T> items) {
        if (items.size() < 2) {
            return Table.super.drawUnseen(items);
        }
        countThrow();
        Map<T, Integer> copies = new LinkedHashMap<>();
        items.forEach(item -> copies.merge(item, 1, Integer::sum));
        Map.Entry<T, Integer> drawn = List.copyOf(copies.entrySet()).get(branch(copies.size()));
        chance *= (double) drawn.getValue() / items.size();
        return drawn.getKey();
    }

    private void countThrow() {
        if (++thrown > MOST_THROWS) {
            throw new UnsolvableException("one move can throw the dice more than " + MOST_THROWS + " times");
        }
    }

    /** Splits the throws by their answer to the question, and returns the part to follow this time. */
    private ThrowSet fork(ThrowSet throwSet, Function<Throw, ?> question) {
        List<ThrowSet> parts = throwSet.by(question);
        if (parts.size() == 1) {
            return throwSet;
        }
        ThrowSet part = parts.get(branch(parts.size()));
        chance *= part.chance / throwSet.chance;
        return part;
    }

    /** Which of this many branches to follow this time, counted from 0. */
    private int branch(int branches) {
        if (passed == forks) {
            if (forks == ways.length) {
                ways = Arrays.copyOf(ways, 2 * forks);
                picks = Arrays.copyOf(picks, 2 * forks);
            }
            ways[forks] = branches;
            picks[forks++] = 0;
        }
        return picks[passed++];
    }

    /** The throws that are still possible, given all the answers that the rules have had about one throw. */
    private final class Narrowing implements Function<Function<Throw, ?>, Throw> {
        private final long move = tries;
        private ThrowSet left;

        Narrowing(ThrowSet throwSet) {
            left = throwSet;
        }

        @Override
        public Throw apply(Function<Throw, ?> question) {
            if (left.size() > 1) {
                if (move != tries) {
                    throw new UnsolvableException("its rules keep a throw that the state's hashCode leaves out");
                }
                left = fork(left, question);
            }
            return left.example();
        }
    }

    private static ThrowSet fallsOf(Handful handful) {
        if (handful.distinctThrows() > MOST_WAYS) {
            throw tooManyWays();
        }
        return new ThrowSet(handful.odds().entrySet());
    }

    private static UnsolvableException tooManyWays() {
        return new UnsolvableException(
                "the dice of one move can fall in more than " + Words.number(MOST_WAYS) + " ways");
    }
}
