package dev.rollcall.core.match;

import dev.rollcall.core.Dice;
import dev.rollcall.core.Event;
import dev.rollcall.core.Handful;
import dev.rollcall.core.PluginException;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.Table;
import dev.rollcall.core.Throw;
import dev.rollcall.core.internal.Faults;
import dev.rollcall.core.internal.SeededDice;
import dev.rollcall.core.internal.Thrown;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The table of one game. If the game is watched, it notes what each move throws and tells. */
final class MatchTable implements Table, Cup {
    private final Lineup<?, ?, ?> lineup;
    private final SeededDice fair;
    private final boolean watched;
    private @Nullable Dice dice;
    private @Nullable Trace trace;
    private @Nullable Iterator<Integer> replayed;
    private long facesReplayed;
    private int mover;

    MatchTable(Lineup<?, ?, ?> lineup, long gameSeed, boolean watched) {
        this.lineup = lineup;
        this.fair = new SeededDice(gameSeed);
        this.watched = watched;
    }

    /** Begins a move, which throws the given faces if there are any and the real dice otherwise. */
    void begin(int move, int seat, @Nullable List<Integer> faces) {
        fair.moveTo(move);
        if (watched) {
            mover = seat;
            trace = new Trace();
            replayed = faces == null ? null : faces.iterator();
        }
    }

    Trace end() {
        if (replayed != null && replayed.hasNext()) {
            throw new RollcallException("the rules throw fewer dice than were recorded");
        }
        return trace == null ? Trace.NOTHING : trace;
    }

    @Override
    public Throw roll(Handful handful) {
        Throw thrown = rollUnseen(handful);
        if (watched) {
            tell(new Thrown(mover, thrown));
        }
        return thrown;
    }

    @Override
    public Throw rollUnseen(Handful handful) {
        Trace noted = trace;
        return handful.throwOn(noted == null ? dice() : sides -> noted.shown(nextFace(sides)));
    }

    private int nextFace(int sides) {
        if (replayed == null) {
            return dice().roll(sides);
        }
        if (!replayed.hasNext()) {
            throw new RollcallException("the rules throw more dice than were recorded");
        }
        facesReplayed++;
        return replayed.next();
    }

    /** The dice are made at the first real throw, so that a game can be replayed without them. */
    @SuppressWarnings("ReferenceEquality")
    private Dice dice() {
        if (dice == null) {
            try {
                Dice made = lineup.diceMaker.apply(this);
                dice = made == fair ? fair : sides -> guardedRoll(made, sides);
            } catch (Throwable thrown) {
                throw Faults.blame(lineup.diceCulprit, "while they were being made", thrown);
            }
        }
        return dice;
    }

    private int guardedRoll(Dice made, int sides) {
        int face;
        try {
            face = made.roll(sides);
        } catch (Throwable thrown) {
            throw Faults.blame(lineup.diceCulprit, "in a roll", thrown);
        }
        if (face < 1 || face > sides) {
            throw new PluginException(lineup.diceCulprit + " gave " + face + " for a die with " + sides
                    + " sides.\nroll(sides) must return a number from 1 to sides.");
        }
        return face;
    }

    @Override
    public void tell(Event event) {
        tell(Trace.NOBODY, event);
    }

    @Override
    public void tell(int seat, Event event) {
        if (trace != null) {
            trace.told(seat, event);
        }
    }

    @Override
    public void reveal() {
        if (trace != null) {
            trace.revealed();
        }
    }

    @Override
    public boolean isWatched() {
        return watched;
    }

    @Override
    public Dice fair() {
        return fair;
    }

    @Override
    public long facesShown() {
        return facesReplayed;
    }
}
