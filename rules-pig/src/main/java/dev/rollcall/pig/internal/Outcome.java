package dev.rollcall.pig.internal;

import dev.rollcall.core.Throw;
import dev.rollcall.core.plugin.Setting;
import dev.rollcall.core.plugin.SettingException;
import java.util.Optional;

/** One row of Pig's outcome table: which throws it is for, what they are worth, and what happens next. */
public record Outcome(
        @Setting("Which throws it is for. If several are given, all must hold.")
        When when,

        @Setting(value = "What happens next.", byDefault = "choose")
        Then then,

        @Setting(value = "Points in place of the sum.", min = 1, max = PigSettings.MAX_GOAL)
        Optional<Integer> points,

        @Setting(value = "Multiplies the sum.", min = 1, max = 1000)
        Optional<Integer> times) {

    /** For a throw that no row matches. */
    static final Outcome ORDINARY = new Outcome(
            new When(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty()),
            Then.CHOOSE,
            Optional.empty(),
            Optional.empty());

    public enum Then {
        CHOOSE,
        MUST_ROLL,
        BANK,
        BUST,
        WIPE;

        public boolean loses() {
            return this == BUST || this == WIPE;
        }
    }

    public record When(
            @Setting(value = "Every die shows this face.", min = 1)
            Optional<Integer> all,

            @Setting(value = "At least one die shows this face.", min = 1)
            Optional<Integer> any,

            @Setting(value = "The faces add up to this.", min = 1)
            Optional<Integer> sum,

            @Setting("There are two or more dice, all alike.")
            Optional<Boolean> doubles) {

        public boolean matches(Throw thrown) {
            return (all.isEmpty() || thrown.all(all.get()))
                    && (any.isEmpty() || thrown.any(any.get()))
                    && (sum.isEmpty() || thrown.sum() == sum.get())
                    && (doubles.isEmpty() || thrown.isDoubles() == doubles.get());
        }
    }

    public Outcome {
        if (points.isPresent() && times.isPresent()) {
            throw new SettingException("An outcome has 'points' or 'times', not both. Remove one.", "times");
        }
        if (then.loses() && (points.isPresent() || times.isPresent())) {
            String key = points.isPresent() ? "points" : "times";
            throw new SettingException(
                    "A bust or a wipe scores nothing, so it cannot have '" + key + "'. Remove it.", key);
        }
    }

    /** What a throw that does not lose adds to the turn total. */
    public int worth(Throw thrown) {
        return points.isPresent() ? points.get() : times.isPresent() ? thrown.sum() * times.get() : thrown.sum();
    }
}
