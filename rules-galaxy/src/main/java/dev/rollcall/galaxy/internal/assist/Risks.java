package dev.rollcall.galaxy.internal.assist;

import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Mission;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Planet;
import dev.rollcall.galaxy.internal.board.Rating;
import dev.rollcall.galaxy.internal.combat.BattleOdds;
import dev.rollcall.galaxy.internal.combat.Battles;
import dev.rollcall.galaxy.internal.combat.Damage;
import dev.rollcall.galaxy.internal.combat.Skirmishing;
import dev.rollcall.galaxy.internal.mission.MissionChances;
import dev.rollcall.galaxy.internal.position.Action;
import dev.rollcall.galaxy.internal.position.Missions;
import dev.rollcall.galaxy.internal.position.Procedure;
import dev.rollcall.galaxy.internal.position.Question;
import dev.rollcall.galaxy.internal.position.Skirmish;
import dev.rollcall.galaxy.internal.position.View;
import dev.rollcall.galaxy.internal.scenario.Scenario;
import java.util.List;

/** What can go wrong in the present decision, as far as the view can tell. */
record Risks(View view, Scenario scenario) {
    private static final int HIGHEST_FACE = 6;

    /** Whether an action cannot bring what it is for. At least one legal action is never hopeless. */
    boolean isHopeless(Action action) {
        Board board = view.board();
        if (action instanceof Action.Flee) {
            return HIGHEST_FACE + board.best(defenders(), Rating.WITS) < Skirmishing.ESCAPE;
        }
        if (view.decision().question() == Question.LEAD) {
            return isSurelyBeaten(action) && !Battles.leaders(view).stream().allMatch(this::isSurelyBeaten);
        }
        if (action instanceof Action.Attack) {
            return cannotDestroy();
        }
        if (action instanceof Action.Assign assign) {
            Missions.Group group =
                    view.current(Missions.class).joinedBy(view.decision().character(), assign.mission());
            boolean movesNoMood = (assign.mission() == Mission.PERSUADE || assign.mission() == Mission.COUP)
                    && board.planetOf(view.decision().environ()).mood()
                                    * view.side().sway()
                            == Planet.SEETHING;
            return movesNoMood || !canSucceed(group);
        }
        return action instanceof Action.Draw
                && view.current(Missions.class).groups().stream().noneMatch(this::canSucceed);
    }

    /** It counts on the best leader who is there. A contact may be as weak as any unit. */
    private boolean cannotDestroy() {
        Board board = view.board();
        int environ = view.decision().environ();
        int power = Battles.power(board, view.side(), environ, Person.NOBODY)
                + board.best(board.charactersAt(view.side(), environ), Rating.COMMAND);
        return Damage.losses(board.unitsAt(view.side().enemy(), environ), Battles.damage(HIGHEST_FACE, power))
                .isEmpty();
    }

    private boolean isSurelyBeaten(Action leading) {
        return new BattleOdds(view, leading).toBeBeaten() == 1;
    }

    /** Whether the characters who would search are half as strong again as their targets, and one of them has been seen already. */
    boolean searchersAreSafe() {
        Board board = view.board();
        List<Integer> searchers =
                board.charactersAt(view.side(), view.decision().environ());
        return board.anyDetected(searchers)
                && 2 * board.total(searchers, Rating.COMBAT)
                        >= 3 * board.total(view.current(Procedure.Search.class).targets(), Rating.COMBAT);
    }

    boolean hasResult(Missions.Group group) {
        return group.marks() >= scenario.marksFor(group.mission()).get(0);
    }

    private boolean canSucceed(Missions.Group group) {
        return group.marks() + MissionChances.diceLeft(view.board(), view.current(Missions.class), group, scenario)
                >= scenario.marksFor(group.mission()).get(0);
    }

    /** Whether the next card's Mishap would kill somebody. */
    boolean cardMayKill() {
        return view.current(Missions.class).groups().stream().anyMatch(group -> spareHealth(group.members()) < 1);
    }

    /** Whether the next round of a skirmish can kill or capture a defender. */
    boolean roundMayCostSomebody() {
        Skirmish skirmish = view.current(Skirmish.class);
        int worst = HIGHEST_FACE + Skirmishing.edge(view.board(), skirmish);
        return (skirmish.intent() == Skirmish.Intent.CAPTURE && worst >= Skirmishing.CAPTURE)
                || Skirmishing.wounds(worst) > spareHealth(defenders());
    }

    /** How many wounds a group can share out before one of them dies. */
    private int spareHealth(List<Integer> group) {
        return group.stream()
                .mapToInt(member -> view.board().character(member).healthLeft() - 1)
                .sum();
    }

    private List<Integer> defenders() {
        return view.board().stillFree(view.current(Skirmish.class).defenders());
    }
}
