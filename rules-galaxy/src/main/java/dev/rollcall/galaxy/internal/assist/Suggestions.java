package dev.rollcall.galaxy.internal.assist;

import dev.rollcall.galaxy.internal.board.Mission;
import dev.rollcall.galaxy.internal.board.Rating;
import dev.rollcall.galaxy.internal.combat.BattleOdds;
import dev.rollcall.galaxy.internal.position.Action;
import dev.rollcall.galaxy.internal.position.Missions;
import dev.rollcall.galaxy.internal.position.Question;
import dev.rollcall.galaxy.internal.position.View;
import dev.rollcall.galaxy.internal.scenario.Scenario;
import dev.rollcall.galaxy.internal.script.Scripts;
import java.util.Comparator;
import java.util.List;

/** What the guide suggests: the choice of the side's script, unless that goes against the odds or against a lesson. */
record Suggestions(View view, Scenario scenario) {
    /** A character with less Combat than this needs a companion where the enemy has units. */
    private static final int STRONG = 3;

    /** A leader is not suggested if the chance to be beaten is higher than this. */
    private static final double LEADERS_RISK = 0.1;

    Action among(List<Action> legal) {
        Risks risks = new Risks(view, scenario);
        List<Action> hopeful =
                legal.stream().filter(action -> !risks.isHopeless(action)).toList();
        Question question = view.decision().question();
        List<Action> sensible = question == Question.ASSIGN ? inCompany(hopeful) : hopeful;
        Action scripted = Scripts.choice(view, sensible, scenario);
        // Where there are only two answers, the script does not look at the list.
        Action choice = sensible.contains(scripted) ? scripted : sensible.get(0);
        return question == Question.LEAD && choice instanceof Action.Pass ? spareLeader(sensible) : choice;
    }

    /** The best leader who gives up no mission, does some good and is fairly safe. If there is none, it is a Pass. */
    private Action spareLeader(List<Action> answers) {
        if (BattleOdds.missionsAreToCome(view) || new BattleOdds(view, Action.PASS).toDestroyAll() == 1) {
            return Action.PASS;
        }
        return answers.stream()
                .map(answer -> new BattleOdds(view, answer))
                .filter(odds -> odds.toBeBeaten() <= LEADERS_RISK)
                .max(Comparator.comparingInt(BattleOdds::power))
                .map(BattleOdds::answer)
                .orElse(Action.PASS);
    }

    /** Leaves out the missions on which a weak character would face enemy units alone, if it has a group to join. */
    private List<Action> inCompany(List<Action> answers) {
        if (!needsCompany() || answers.stream().noneMatch(this::joinsAGroup)) {
            return answers;
        }
        return answers.stream()
                .filter(answer -> joinsAGroup(answer) || isWorthTheRisk(answer))
                .toList();
    }

    /** A strong character who has still to be asked can join this one. */
    private boolean needsCompany() {
        int environ = view.decision().environ();
        return view.board().unitCount(view.side().enemy(), environ) > 0
                && view.board().charactersAt(view.side(), environ).stream()
                        .filter(index -> index >= view.decision().character())
                        .map(view.board()::character)
                        .noneMatch(person -> !person.busy() && person.rating(Rating.COMBAT) >= STRONG);
    }

    private boolean joinsAGroup(Action answer) {
        return answer instanceof Action.Assign assign
                && view.current(Missions.class).group(assign.mission()).isPresent();
    }

    /** Resting risks nothing, and these missions can decide the game. */
    private static boolean isWorthTheRisk(Action answer) {
        return !(answer instanceof Action.Assign assign)
                || List.of(Mission.RESCUE, Mission.SUPPRESS, Mission.UPRISING).contains(assign.mission());
    }
}
