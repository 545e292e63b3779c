package dev.rollcall.galaxy.internal.combat;

import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Side;
import dev.rollcall.galaxy.internal.position.Action;
import dev.rollcall.galaxy.internal.position.Missions;
import dev.rollcall.galaxy.internal.position.Procedure;
import dev.rollcall.galaxy.internal.position.View;
import java.util.stream.IntStream;

/** How a battle may go after one answer to the question of who leads. An enemy leader counts once it has been named. */
public record BattleOdds(View view, Action answer) {
    public int power() {
        int leader = answer instanceof Action.Lead lead
                ? view.board().character(lead.character()).index()
                : Person.NOBODY;
        return Battles.power(view.board(), view.side(), view.decision().environ(), leader);
    }

    public double meanDamage() {
        return IntStream.rangeClosed(1, 6)
                        .map(face -> Battles.damage(face, power()))
                        .sum()
                / 6.0;
    }

    /** The chance that no enemy unit is left. */
    public double toDestroyAll() {
        return toLoseAll(view.side().enemy(), power());
    }

    /** The chance that only the enemy has units left. */
    public double toBeBeaten() {
        Side enemy = view.side().enemy();
        int theirs = Battles.power(
                view.board(),
                enemy,
                view.decision().environ(),
                view.current(Procedure.Battle.class).leader(enemy));
        return toLoseAll(view.side(), theirs) * (1 - toDestroyAll());
    }

    private double toLoseAll(Side victim, int enemyPower) {
        int strength = view.board().strength(victim, view.decision().environ());
        return IntStream.rangeClosed(1, 6)
                        .filter(face -> Battles.damage(face, enemyPower) >= strength)
                        .count()
                / 6.0;
    }

    /** Whether a leader would give up a mission. A rebellion's battles come in the Mission Phase, which may have reached their environ. */
    public static boolean missionsAreToCome(View view) {
        return view.clock().active() == view.side()
                && view.underWay().stream()
                        .noneMatch(each -> each instanceof Missions missions
                                && missions.environ() >= view.decision().environ());
    }
}
