package dev.rollcall.lab.internal.solve.general;

import dev.rollcall.core.Handful;
import dev.rollcall.core.Table;
import dev.rollcall.core.Throw;
import dev.rollcall.core.internal.Words;
import dev.rollcall.core.solve.UnsolvableException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** A table that makes a move once for each way that its dice can fall. An instance serves one thread. */
final class EveryThrow implements Table {
    static final int MOST_WAYS = 500_000;
    private static final int MOST_THROWS = 200;

    /** The ways in which one handful can fall. */
    static final class Falls {
        private final Throw[] thrown;
        private final double[] chances;

        private Falls(Handful handful) {
            if (handful.distinctThrows() > MOST_WAYS) {
                throw tooManyWays();
            }
            // Rules mostly look at the sum and for a low face, so this order puts throws with one result side by side.
            List<Map.Entry<Throw, Double>> odds = new ArrayList<>(handful.odds().entrySet());
            odds.sort(Map.Entry.comparingByKey(
                    Comparator.comparing((Throw each) -> each.any(1)).thenComparingInt(Throw::sum)));
            thrown = odds.stream().map(Map.Entry::getKey).toArray(Throw[]::new);
            chances = odds.stream().mapToDouble(Map.Entry::getValue).toArray();
        }
    }

    private final Map<Handful, Falls> known;

    // The move's throws so far, and which way each falls this time: an odometer.
    private final List<Falls> handfuls = new ArrayList<>();
    private int[] picks = new int[2];
    private int thrown;
    private double chance;
    private long tries;

    /** The map saves listing a handful's throws twice, and may be shared. */
    EveryThrow(Map<Handful, Falls> known) {
        this.known = known;
    }

    /** Each different result of the move, with its chance. */
    <S> Map<S, Double> results(Function<Table, S> move) {
        Map<S, Double> results = new LinkedHashMap<>();
        long limit = tries + MOST_WAYS;
        S last = null;
        double run = 0;
        do {
            if (++tries > limit) {
                throw tooManyWays();
            }
            thrown = 0;
            chance = 1;
            S result = Objects.requireNonNull(move.apply(this), "a move gave null");
            if (last != null && !result.equals(last)) {
                results.merge(last, run, Double::sum);
                run = 0;
            }
            last = result;
            run += chance;
        } while (turnOdometer());
        results.merge(last, run, Double::sum);
        return results;
    }

    /** How many times it has made a move. */
    long tries() {
        return tries;
    }

    private boolean turnOdometer() {
        for (int place = handfuls.size() - 1; place >= 0; place--) {
            if (++picks[place] < handfuls.get(place).thrown.length) {
                return true;
            }
            picks[place] = 0;
            handfuls.remove(place);
        }
        return false;
    }

    @Override
    public Throw roll(Handful handful) {
        if (thrown == handfuls.size()) {
            if (thrown == MOST_THROWS) {
                throw new UnsolvableException("one move can throw the dice more than " + MOST_THROWS + " times");
            }
            handfuls.add(known.computeIfAbsent(handful, Falls::new));
            picks = thrown < picks.length ? picks : Arrays.copyOf(picks, 2 * thrown);
        }
        Falls falls = handfuls.get(thrown);
        int pick = picks[thrown++];
        chance *= falls.chances[pick];
        return falls.thrown[pick];
    }

    private static UnsolvableException tooManyWays() {
        return new UnsolvableException(
                "the dice of one move can fall in more than " + Words.number(MOST_WAYS) + " ways");
    }
}
