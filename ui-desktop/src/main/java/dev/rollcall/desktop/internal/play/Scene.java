package dev.rollcall.desktop.internal.play;

import dev.rollcall.core.Names;
import dev.rollcall.core.Standing;
import dev.rollcall.core.internal.play.Line;
import java.util.List;
import java.util.OptionalInt;

/**
 * The game as one seat sees it at one moment. The rules were asked on the playing thread, so showing it runs no plug-in.
 *
 * @param toMove whose move it is, until the game is over
 * @param news what has happened since the last scene
 * @param retold whether the news is the story from its start, as after an undo or a change of viewer
 */
public record Scene<V>(
        int seat,
        V view,
        OptionalInt toMove,
        List<String> phase,
        List<String> description,
        List<Standing> standings,
        List<Line> news,
        boolean retold) {

    /** The goal in the standings of rules that name none. */
    public static final int NO_GOAL = 0;

    /** Whose turn it is, in words. */
    public String turn(Names names) {
        if (toMove.isEmpty()) {
            return "The game is over";
        }
        String name = names.name(toMove.getAsInt());
        return name.equalsIgnoreCase("you") ? "Your turn" : name + " to play";
    }
}
