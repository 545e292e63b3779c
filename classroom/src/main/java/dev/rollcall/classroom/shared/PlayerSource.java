package dev.rollcall.classroom.shared;

import dev.rollcall.core.Player;
import dev.rollcall.core.plugin.Seat;

/** Supplies a seat's players in sampled games: a {@link RemotePlayer}, a table, or a trusted player in this JVM. */
@FunctionalInterface
public interface PlayerSource extends AutoCloseable {
    /** Tells a sample when to stop early, so that a slow player gets fewer games and does not forfeit. */
    interface SampleLimit {
        /** For a trusted player, which has no time limit. */
        SampleLimit UNLIMITED = new SampleLimit() {
            @Override
            public boolean isQuick() {
                return true;
            }

            @Override
            public boolean isSpent() {
                return false;
            }
        };

        /** Whether the player has shown that it is quick enough for a whole sample. */
        boolean isQuick();

        /** Whether the player is slow, and has used up its time for this sample. */
        boolean isSpent();
    }

    /** A player for one seat of one game. */
    Player<?, ?> create(Seat seat);

    /** Starts timing a sample. A slow player gets {@code allowances} times the time limit for one decision. */
    default SampleLimit pace(int allowances) {
        return SampleLimit.UNLIMITED;
    }

    /** Ends its child JVM, if it has one. */
    @Override
    default void close() {}
}
