package dev.rollcall.lab.internal.simulate;

import java.math.BigInteger;

/** Whole numbers and their squares, added up exactly so that the order of adding cannot change a mean. */
final class Sums {
    /** No square of an int is greater, so one more can always be added to a total below this. */
    private static final long ROOM = 1L << 62;

    private BigInteger values = BigInteger.ZERO;
    private BigInteger squares = BigInteger.ZERO;
    private long recentValues;
    private long recentSquares;

    void add(int value) {
        recentValues += value;
        recentSquares += (long) value * value;
        if (recentSquares >= ROOM) {
            carry();
        }
    }

    void add(Sums other) {
        other.carry();
        values = values.add(other.values);
        squares = squares.add(other.squares);
    }

    private void carry() {
        values = values.add(BigInteger.valueOf(recentValues));
        squares = squares.add(BigInteger.valueOf(recentSquares));
        recentValues = 0;
        recentSquares = 0;
    }

    double mean(long count) {
        carry();
        return count == 0 ? 0 : values.doubleValue() / count;
    }

    double deviation(long count) {
        carry();
        BigInteger spread = squares.multiply(BigInteger.valueOf(count)).subtract(values.pow(2));
        return count < 2 ? 0 : Math.sqrt(spread.doubleValue() / count / (count - 1));
    }
}
