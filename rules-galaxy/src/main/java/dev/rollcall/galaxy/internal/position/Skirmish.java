package dev.rollcall.galaxy.internal.position;

import dev.rollcall.galaxy.internal.board.Side;
import java.util.List;
import java.util.Optional;

/**
 * A fight between characters, or between characters and a foe.
 *
 * @param side the defenders' side
 * @param attackers the attacking characters, if there is no foe
 * @param rounds how many rounds have been fought
 * @param reply the wounds that the attacker takes once the defenders have shared out theirs
 */
public record Skirmish(
        int environ,
        Side side,
        List<Integer> defenders,
        List<Integer> attackers,
        Optional<Foe> foe,
        Intent intent,
        int rounds,
        int reply)
        implements Procedure {

    public enum Intent {
        UNDECIDED,
        KILL,
        CAPTURE
    }

    /** A squad or a hazard. Each wound has already been taken off both its Combat and its Health. */
    public record Foe(String name, int combat, int health, boolean isHazard) {
        public Foe wounded(int wounds) {
            return new Foe(name, Math.max(0, combat - wounds), Math.max(0, health - wounds), isHazard);
        }
    }

    /** Whether both sides see it. */
    public boolean isPublic() {
        return foe.isEmpty() || !foe.get().isHazard();
    }

    public Skirmish withIntent(Intent next) {
        return new Skirmish(environ, side, defenders, attackers, foe, next, rounds, reply);
    }

    public Skirmish afterRound(int replied) {
        return new Skirmish(environ, side, defenders, attackers, foe, intent, rounds + 1, replied);
    }

    public Skirmish afterReply() {
        return new Skirmish(environ, side, defenders, attackers, foe.map(it -> it.wounded(reply)), intent, rounds, 0);
    }
}
