package dev.rollcall.core.picture;

import dev.rollcall.core.Event;
import dev.rollcall.core.Names;
import dev.rollcall.core.Throw;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a {@link Drawing} may need to know that is not in the view. Rollcall makes it.
 *
 * @param <A> an action
 */
public interface Situation<A> {
    /** What the seats are called. */
    Names names();

    /** Whose move it is, until the game is over. */
    OptionalInt seatToMove();

    /** The actions that the viewer can take now. It is empty while the viewer is not being asked. */
    List<A> legal();

    /**
     * Every seat's score. It is empty in a game with secrets, unless the only secrets are choices made at once, because a
     * score could give a secret away. Put the scores that a seat may know in its view.
     */
    List<Integer> scores();

    /** The latest thing that the viewer was told. */
    Optional<Event> lastEvent();

    /** The pictures of the events that the viewer was told in the latest move, in order. */
    List<Picture> picturesOfLastMove();

    /** The latest dice that the viewer saw. */
    Optional<Throw> lastThrow();

    /** The number of the move that threw those dice. Put it in a die's id, so that each new throw tumbles in. */
    int moveOfLastThrow();

    /** Whether the game has paused for the viewer to read an event whose tone is {@link Event.Tone#REPORT}. */
    boolean isShowingReport();

    /** How wide the place for the picture is. A picture of this width and height is shown at its own size. */
    double width();

    /** How high the place for the picture is. */
    double height();

    /** Whose turn it is, in words. */
    default String turn() {
        if (seatToMove().isEmpty()) {
            return "The game is over";
        }
        String name = names().name(seatToMove().getAsInt());
        return name.equalsIgnoreCase("you") ? "Your turn" : name + " to play";
    }
}
