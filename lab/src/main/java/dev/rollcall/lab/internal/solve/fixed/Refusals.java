package dev.rollcall.lab.internal.solve.fixed;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.Words;
import dev.rollcall.core.solve.UnsolvableException;
import dev.rollcall.lab.shared.AnswerKey;

/** The reasons why players or dice cannot be valued exactly, in words for the student who wrote them. */
public final class Refusals {
    private static final int LONGEST_POSITION = 120;
    private static final String REMEMBERS = " remember what it was asked before";
    private static final String TOO_LARGE = " to follow";
    private static final String TOO_SLOW = " is too slow to be asked about every position";

    private Refusals() {}

    /** Every solver assumes fair dice, so it must refuse a set-up that has others. */
    public static void requireFairDice(Setup setup) {
        if (!setup.dice().entry().factory().isFair()) {
            throw new UnsolvableException(
                    "the dice " + Words.quote(setup.dice().entry().id()) + " are not known to be fair");
        }
    }

    public static void requireAtMostOneBestResponse(Setup setup) {
        if (AnswerKey.count(setup, AnswerKey.BEST_RESPONSE) > 1) {
            throw new RollcallException("Only one seat can be " + AnswerKey.BEST_RESPONSE
                    + ": it needs a player to reply to. For the best play of both, leave out -p.");
        }
    }

    /** Whether the player was refused because its choice depends on what it was asked before. */
    public static boolean remembers(UnsolvableException refusal) {
        return refusal.reason().contains(REMEMBERS);
    }

    /** Whether the player was refused only because of the time that it takes. */
    public static boolean meansTooSlow(String reason) {
        return reason.endsWith(TOO_SLOW);
    }

    /** Whether a player was refused whose games could still be sampled quickly. */
    public static boolean mayBeSampled(UnsolvableException refusal) {
        String reason = refusal.reason();
        return reason.startsWith("the player ") && !meansTooSlow(reason) && !reason.contains("as a search does");
    }

    public static UnsolvableException tooSlow(String player) {
        return about(player, TOO_SLOW);
    }

    /** Whether the only trouble is that the players can reach too much. */
    public static boolean isTooLarge(UnsolvableException refusal) {
        return refusal.reason().endsWith(TOO_LARGE);
    }

    /** {@code what} is an amount, such as "1,000 positions". */
    static UnsolvableException tooLarge(String what) {
        return new UnsolvableException("its players can reach more than " + what + ", which is too many" + TOO_LARGE);
    }

    static UnsolvableException tooManyGames(String player) {
        return about(player, " can meet too many different games" + TOO_LARGE);
    }

    /** A player that remembers has to be followed through each different game, and there were too many. */
    public static UnsolvableException withTooManyGames(UnsolvableException remembers) {
        return new UnsolvableException(
                remembers.reason() + ". There are too many different games to ask it about each one");
    }

    static String position(Object view) {
        return Words.cut(String.valueOf(view), LONGEST_POSITION);
    }

    static UnsolvableException remembers(String player, Object view) {
        return about(
                player, " does not always make the same choice at " + position(view) + ", and seems to" + REMEMBERS);
    }

    static UnsolvableException failsOutOfOrder(String player, RollcallException fault) {
        String firstLine =
                String.valueOf(fault.getMessage()).lines().findFirst().orElse("");
        return about(
                player,
                " failed when it was asked about positions out of order (" + Words.cut(firstLine, 2 * LONGEST_POSITION)
                        + "), so it has a fault or needs to" + REMEMBERS);
    }

    static UnsolvableException ownRandomness(String player, Object view) {
        return about(
                player,
                " does not always make the same choice at " + position(view)
                        + ". It may use Math.random(), a Random, the clock or a static field. To be valued exactly,"
                        + " give it a constructor that takes a Dice, and roll those dice when it chooses");
    }

    static UnsolvableException rollsWhileMade(String player) {
        return about(
                player,
                " rolls its dice while it is being made. To be valued exactly, it must roll them only when it chooses");
    }

    public static UnsolvableException searches(String player) {
        return about(
                player,
                " chooses by chance, and rolls its dice more than " + EveryRoll.MOST_ROLLS
                        + " times for one choice, as a search does. That is too often to try every way");
    }

    static UnsolvableException tooManyWays(String player) {
        return about(
                player,
                " chooses by chance, and its dice can fall in more than " + Words.number(EveryRoll.MOST_WAYS)
                        + " ways for one choice. To be valued exactly, it must roll fewer or smaller dice. In Python, call random.randint or random.choice in place of random.random");
    }

    static UnsolvableException tooManyAnswers(String player, long most) {
        return about(player, " would have to answer more than " + Words.count(most, "question"));
    }

    private static UnsolvableException about(String player, String words) {
        return new UnsolvableException("the player " + player + words);
    }
}
