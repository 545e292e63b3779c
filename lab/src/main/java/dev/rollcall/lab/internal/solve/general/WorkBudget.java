package dev.rollcall.lab.internal.solve.general;

import dev.rollcall.core.shared.Interruption;
import dev.rollcall.core.shared.Words;
import dev.rollcall.core.solve.UnsolvableException;
import java.time.Duration;
import java.util.function.Supplier;

/** Counts the work of listing a game's positions, and refuses the game as soon as it is clear that it is too large. */
public final class WorkBudget {
    private static final String TOO_MANY = "it has more than ";
    private static final String TOO_COSTLY = "its positions have more than ";
    private static final String TOO_SLOW = "its rules are too slow for its size: ";

    // The size of the game is estimated once, when any of these is passed. A small game is finished before that.
    private static final long ESTIMATE_AFTER_TRIES = 2_000_000;
    private static final long ESTIMATE_AFTER_POSITIONS = 200_000;
    private static final Duration ESTIMATE_AFTER = Duration.ofSeconds(1);

    /** The first moves are slow, because Java has not compiled the rules yet. So their speed is not judged. */
    private static final Duration WARM_UP = Duration.ofSeconds(3);

    /** One position may take this long. A batch counts for no more, in case the computer was asleep. */
    private static final Duration LONGEST_STEP = Duration.ofSeconds(10);

    // An estimate must pass a limit by these factors. Otherwise the listing goes on, and finds the true size.
    private static final int POSITIONS_MARGIN = 8;
    private static final int COST_MARGIN = 2;

    /** Random moves cannot show the size of a game whose moves take this long, so it gets only a part of the time. */
    private static final Duration SLOW_MOVE = Duration.ofNanos(500_000);

    private static final int PART_FOR_SLOW_MOVES = 20;

    private static final int FEWEST_TO_JUDGE_BY = 16;
    private static final double HEAP_TO_JUDGE_BY = 0.01;
    private static final double HEAP_SEEMS_FULL = 0.92;
    private static final double HEAP_IS_FULL = 0.8;
    private static final double HEAP_IS_CROWDED = 0.55;

    private final Limits limits;
    private final Thread owner = Thread.currentThread();
    private final long began = System.nanoTime();
    private final double heapAtFirst = heapInUse();
    private long tries;
    private long nanos;
    private boolean estimated;

    WorkBudget(Limits limits) {
        this.limits = limits;
    }

    /** Whether higher {@link Limits} might overcome this refusal. */
    public static boolean isAboutLimits(UnsolvableException refusal) {
        String reason = refusal.reason();
        return reason.startsWith(TOO_MANY) || reason.startsWith(TOO_COSTLY) || reason.startsWith(TOO_SLOW);
    }

    /** Whether the game as a whole was too large, although its moves are quick enough to follow a part of it. */
    public static boolean isAboutSize(UnsolvableException refusal) {
        String reason = refusal.reason();
        return reason.startsWith(TOO_MANY)
                || reason.startsWith(TOO_COSTLY)
                || reason.equals(outOfMemory().reason());
    }

    /** The refusal of a game that does not fit in the heap. */
    public static UnsolvableException outOfMemory() {
        return new UnsolvableException("it needs more memory than Java was given, which -Xmx can raise");
    }

    void spend(long moreTries, long moreNanos) {
        tries += moreTries;
        nanos += Math.min(moreNanos, LONGEST_STEP.toNanos());
    }

    /** Any thread calls this now and then, while it works on one position that it began at the given time. */
    void checkPosition(long beganAt) {
        if (owner.isInterrupted()) {
            throw new Interruption();
        }
        long longest = Math.max(LONGEST_STEP.toNanos(), limits.time().toNanos() / 60);
        if (System.nanoTime() - beganAt > longest) {
            throw new UnsolvableException(TOO_SLOW + "trying every throw at one position takes more than "
                    + words(Duration.ofNanos(longest)));
        }
    }

    void checkCount(int positions) {
        if (positions > limits.positions()) {
            throw tooManyPositions();
        }
    }

    /** Assumes that the known positions will cost as much as the listed ones, so that a refusal comes early. */
    void checkCost(int listed, int known, long edges, Supplier<SizeEstimate<?, ?>> estimate) {
        double scale = listed < FEWEST_TO_JUDGE_BY ? 1 : (double) known / listed;
        if (scale * tries > limits.tries()) {
            throw tooManyTries();
        }
        if (!estimated
                && listed < known
                && (tries > ESTIMATE_AFTER_TRIES
                        || known > ESTIMATE_AFTER_POSITIONS
                        || System.nanoTime() - began > ESTIMATE_AFTER.toNanos())) {
            estimated = true;
            check(estimate.get(), listed, known);
        }
        if (scale * edges > limits.edges()) {
            throw new UnsolvableException(
                    TOO_COSTLY + Words.count(limits.edges(), "different outcome") + " between them");
        }
        if (nanos > WARM_UP.toNanos() && scale * nanos > timeAllowed().toNanos()) {
            throw tooSlow();
        }
    }

    private void check(SizeEstimate<?, ?> estimate, int listed, int known) {
        double tooMany = (double) POSITIONS_MARGIN * limits.positions();
        double positions = estimate.fromRepeats(tooMany);
        if (positions > tooMany) {
            throw tooManyPositions();
        }
        if (wouldFillHeap(positions / known)) {
            throw outOfMemory();
        }
        // A game whose positions are cheap soon meets the limit on positions.
        if (tries / listed < Limits.USUAL.tries() / Limits.USUAL.positions()
                && nanos / listed < Limits.USUAL.time().toNanos() / Limits.USUAL.positions()) {
            return;
        }
        SizeEstimate.Cost each = estimate.costOfOnePosition();
        double affordable = COST_MARGIN * limits.tries() / each.tries();
        positions = Math.max(positions, positions > affordable ? 0 : estimate.byWandering(affordable));
        if (positions > affordable) {
            throw tooManyTries();
        }
        if (positions * each.nanos() > (double) COST_MARGIN * timeAllowed().toNanos()) {
            throw tooSlow();
        }
    }

    private Duration timeAllowed() {
        return nanos > WARM_UP.toNanos() && nanos / Math.max(1, tries) > SLOW_MOVE.toNanos()
                ? limits.time().dividedBy(PART_FOR_SLOW_MOVES)
                : limits.time();
    }

    /** Whether this many times the known positions would not fit. Garbage is collected only if it could change the answer. */
    private boolean wouldFillHeap(double scale) {
        if (scale * (heapInUse() - heapAtFirst) <= 1) {
            return false;
        }
        System.gc();
        return scale * (heapInUse() - heapAtFirst) > 1 && heapInUse() - heapAtFirst > HEAP_TO_JUDGE_BY;
    }

    /** Whether the heap is nearly full. Java would go on for minutes, collecting garbage, before it gave up. */
    static boolean isHeapFull() {
        return heapInUse() >= HEAP_SEEMS_FULL && heapKept() > HEAP_IS_FULL;
    }

    /** Whether so much of the heap is kept that collecting garbage is about to become slow. */
    public static boolean isHeapCrowded() {
        return heapInUse() > HEAP_IS_CROWDED && heapKept() > HEAP_IS_CROWDED;
    }

    /** The same for frequent use. It collects garbage only when Java would soon do that anyway. */
    public static boolean hasHeapBecomeCrowded() {
        return heapInUse() > HEAP_IS_FULL && isHeapCrowded();
    }

    private static double heapKept() {
        System.gc();
        return heapInUse();
    }

    private static double heapInUse() {
        Runtime java = Runtime.getRuntime();
        return (double) (java.totalMemory() - java.freeMemory()) / java.maxMemory();
    }

    private UnsolvableException tooManyPositions() {
        return new UnsolvableException(TOO_MANY + Words.count(limits.positions(), "position"));
    }

    private UnsolvableException tooManyTries() {
        return new UnsolvableException(TOO_COSTLY + Words.count(limits.tries(), "throw") + " between them");
    }

    private UnsolvableException tooSlow() {
        return new UnsolvableException(TOO_SLOW + "listing its positions would take more than " + words(timeAllowed()));
    }

    private static String words(Duration time) {
        return time.toMinutes() < 2 ? Words.count(time.toSeconds(), "second") : Words.count(time.toMinutes(), "minute");
    }
}
