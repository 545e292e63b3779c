package dev.rollcall.galaxy.internal.assist;

import dev.rollcall.galaxy.internal.board.Mission;
import dev.rollcall.galaxy.internal.combat.BattleOdds;
import dev.rollcall.galaxy.internal.position.Action;
import dev.rollcall.galaxy.internal.position.Missions;
import dev.rollcall.galaxy.internal.position.Procedure;
import dev.rollcall.galaxy.internal.position.View;

/** Why the guide suggests an action, in a sentence. */
record Reasons(View view) {
    String of(Action action) {
        return switch (action.kind()) {
            case PASS -> passing();
            case PLACE -> "A new unit is most useful near the action.";
            case WALK, FLY -> "Your characters can do more in another environ.";
            case MARCH -> "This unit has an enemy to meet.";
            case ADD -> "Pieces that keep together are harder to beat.";
            case GO -> going(view.board().environ(action.subject()).index());
            case REACT, ATTACK -> "You will be at least as strong as the enemy there.";
            case LEAD -> "A leader's Command adds to your power.";
            case SEARCH_WITH_UNITS -> "Units risk nothing by searching.";
            case SEARCH_WITH_CHARACTERS -> "Your characters have at least as much Combat as their targets.";
            case KILL -> "A group is hard to capture, and a prisoner needs a guard.";
            case CAPTURE -> "A prisoner counts for more than a death, and one character is easy to take.";
            case FIGHT -> "Fighting lets you strike back, and keeps a mission going.";
            case FLEE -> "The attacker has the Edge.";
            case WOUND -> "This character has the most Health left.";
            case ASSIGN -> mission(((Action.Assign) action).mission());
            case TARGET -> "This enemy has the least Health left.";
            case DRAW -> "A mission still needs marks, and most come after the last card.";
            case STOP -> "Another card would bring more risk than gain.";
            case GIVE -> "One high rating is worth more than two middling ones.";
        };
    }

    private String going(int to) {
        Procedure.Party party = view.current(Procedure.Party.class);
        if (party.way() == Procedure.Party.Way.MARCH) {
            return "The enemy is there or nearby.";
        }
        if (!view.board().isOn(party.from(), view.board().planetOf(to))) {
            return "That planet matters most now, and a large environ gives more cards.";
        }
        if (view.board().hasPrisonerAt(view.side(), to)) {
            return "There is a prisoner to rescue there.";
        }
        boolean hasShip =
                view.board().ships().stream().anyMatch(ship -> ship.side() == view.side() && ship.environ() == to);
        return hasShip
                ? "Your ship is there."
                : "A large environ gives more cards, and it is safer where the enemy is weak.";
    }

    private String withoutLeader() {
        if (new BattleOdds(view, Action.PASS).toDestroyAll() == 1) {
            return "Your units will destroy all the enemy's without a leader.";
        }
        return BattleOdds.missionsAreToCome(view)
                ? "A leader takes no mission this turn, and a mission is worth more."
                : "You may be beaten, and then a leader would face a squad alone.";
    }

    private String passing() {
        return switch (view.decision().question()) {
            case MOVE -> "Your pieces are well placed.";
            case ASSIGN ->
                view.board().character(view.decision().character()).wounds() > 0
                        ? "A character who takes no mission heals every wound."
                        : "No mission here is worth its risk.";
            case LEAD -> withoutLeader();
            case REACT -> "One more piece would not make you the stronger side there.";
            default -> "The enemy is stronger here.";
        };
    }

    private String mission(Mission mission) {
        if (view.current(Missions.class).group(mission).isPresent()) {
            return "Each further member adds a bonus die, and protects the others in a skirmish.";
        }
        return switch (mission) {
            case RESCUE -> "A prisoner costs you points and a pair of hands.";
            case ASSASSINATE -> "A dead enemy takes no more missions.";
            case SABOTAGE -> "With the base down, you can land unseen.";
            case RAID -> "Fewer enemy units make a planet easier to hold.";
            case SUBVERT -> "It takes a unit from the Empire, and gives you one.";
            case SPY -> "It finds hidden enemies, and their secret is worth a point.";
            case SCAVENGE -> "A possession helps for the rest of the game.";
            case RECRUIT -> "One more character helps in every later turn.";
            case PERSUADE, COUP -> "Only a planet with a mood of +2 can rebel.";
            case SUPPRESS -> "Ending a rebellion takes the Rebels' points away.";
            case UPRISING -> "A rebellion brings troops, and most of the points that you need.";
        };
    }
}
