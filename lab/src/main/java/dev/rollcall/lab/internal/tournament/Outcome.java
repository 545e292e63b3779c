package dev.rollcall.lab.internal.tournament;

import dev.rollcall.lab.internal.statistics.Interval;
import dev.rollcall.lab.internal.submission.Sample;

/**
 * How one pairing came out. A draw or an unfinished game is half a win.
 *
 * @param games how many were played: none, if the pairing was solved
 */
public record Outcome(double firstWinRate, long games, long unfinished) {
    static Outcome exactly(double firstWinRate) {
        return new Outcome(firstWinRate, 0, 0);
    }

    static Outcome of(Sample sample) {
        return new Outcome(sample.winRate(), sample.games(), sample.unfinished());
    }

    public boolean isExact() {
        return games == 0;
    }

    public Interval interval() {
        return isExact() ? new Interval(firstWinRate, firstWinRate) : Interval.ofRate(firstWinRate * games, games);
    }

    /** Half the width of its interval. */
    double margin() {
        Interval interval = interval();
        return (interval.high() - interval.low()) / 2;
    }
}
