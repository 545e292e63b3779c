package dev.rollcall.sandbox.internal.program;

import dev.rollcall.sandbox.shared.Transcript.Sign;
import java.util.Collections;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.WeakHashMap;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Where a plain program's random numbers come from in one run. */
sealed interface Chance {
    /** The generator to use. {@code own} is the program's, and is null for {@code Math.random()}. */
    RandomGenerator inPlaceOf(@Nullable RandomGenerator own);

    default void keepSeedOf(RandomGenerator own) {}

    /** The result of a multiplication, which may be the one in {@code Math.random() * 6}. */
    default double times(double left, double right) {
        return left * right;
    }

    /** The faces of a script. */
    interface Faces {
        int next();

        /** The last face was not used for a die, so the next die gets it. */
        void putBack();

        boolean anyTaken();

        /** Notes something about the formula with which the program makes its faces. */
        void noteSign(Sign sign);
    }

    /** Real chance, from a seed. */
    final class Seeded implements Chance {
        private final RandomGenerator generator;
        /** These keep their own numbers, because a seed that is used twice is a fault that a fairness test must see. */
        private final Set<RandomGenerator> seededByTheProgram = Collections.newSetFromMap(new WeakHashMap<>());

        Seeded(long seed) {
            generator = new SplittableRandom(seed);
        }

        @Override
        public RandomGenerator inPlaceOf(@Nullable RandomGenerator own) {
            return own != null && seededByTheProgram.contains(own) ? own : generator;
        }

        @Override
        public void keepSeedOf(RandomGenerator own) {
            seededByTheProgram.add(own);
        }
    }

    /** Gives the number from which the usual formulas make the next face, such as 2 from {@code nextInt(6)} for a 3. */
    final class Scripted implements Chance, RandomGenerator {
        /** A little above the middle of a face's share, so that cutting off and rounding both give that face. */
        private static final double BELOW_THE_TOP = 0.45;

        /** A range this large is not a die itself. The program makes a face of it with {@code % 6}. */
        private static final int SMALLEST_FOR_A_REMAINDER = 100;

        private final int sides;
        private final Faces faces;
        /** For a choice that is not a die, such as the toss of a coin. */
        private final RandomGenerator other = new SplittableRandom(1);

        /** The last fraction that stood for a face, until the program multiplies it. */
        private double fraction = Double.NaN;

        /** What that fraction became. If the program multiplies it again, it may make another face. */
        private double product = Double.NaN;

        private boolean hasAUsualDie;

        Scripted(int sides, Faces faces) {
            this.sides = sides;
            this.faces = faces;
        }

        @Override
        public RandomGenerator inPlaceOf(@Nullable RandomGenerator own) {
            return this;
        }

        @Override
        public long nextLong(long origin, long bound) {
            long range = bound - origin;
            if (!isADie(range)) {
                return other.nextLong(origin, bound);
            }
            int face = faces.next();
            noteDie(range);
            return origin == 0 && range == sides + 1 ? face : Math.min(origin + face - 1, bound - 1);
        }

        /** A range that is near to the right one may be a faulty die, unless the program has thrown a right one. */
        private boolean isADie(long range) {
            return hasAUsualDie ? range == sides : range >= sides - 1;
        }

        private void noteDie(long range) {
            hasAUsualDie |= range == sides && faces.anyTaken();
            if (range != sides && range < SMALLEST_FOR_A_REMAINDER) {
                faces.noteSign(Sign.OTHER_RANGE);
            }
            if (isUnusual(range)) {
                faces.noteSign(Sign.UNUSUAL_DICE);
            }
        }

        /** One number for the sum of a pair is a well-known mistake, and so does not count as unusual. */
        private boolean isUnusual(long range) {
            return range > sides + 1 && range != 2L * sides && range != 2L * sides - 1;
        }

        @Override
        public double times(double left, double right) {
            if (left == product || right == product) {
                faces.noteSign(Sign.UNUSUAL_DICE);
            }
            return left == fraction ? scaled(right) : right == fraction ? scaled(left) : left * right;
        }

        private double scaled(double factor) {
            double given = fraction;
            fraction = Double.NaN;
            long range = Math.round(factor);
            if (!isADie(range)) {
                faces.putBack();
                return other.nextDouble() * factor;
            }
            noteDie(range);
            // A large factor is usually followed by % 6 + 1, which needs the product to be one less than the face.
            product = given * (isUnusual(range) ? sides : factor);
            return product;
        }

        @Override
        public long nextLong(long bound) {
            return nextLong(0, bound);
        }

        @Override
        public int nextInt(int origin, int bound) {
            return (int) nextLong(origin, bound);
        }

        @Override
        public int nextInt(int bound) {
            return nextInt(0, bound);
        }

        @Override
        public int nextInt() {
            return nextInt(Integer.MAX_VALUE);
        }

        @Override
        public double nextDouble() {
            fraction = (faces.next() - BELOW_THE_TOP) / sides;
            return fraction;
        }

        @Override
        public double nextDouble(double bound) {
            return nextDouble(0, bound);
        }

        @Override
        public double nextDouble(double origin, double bound) {
            return origin + times(nextDouble(), bound - origin);
        }

        @Override
        public boolean nextBoolean() {
            return other.nextBoolean();
        }

        @Override
        public float nextFloat() {
            return (float) nextDouble();
        }

        @Override
        public long nextLong() {
            return other.nextLong();
        }
    }
}
