package dev.rollcall.galaxy.internal.words;

import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Phrases;
import dev.rollcall.galaxy.internal.board.Rating;
import dev.rollcall.galaxy.internal.board.Side;
import dev.rollcall.galaxy.internal.board.Unit;
import dev.rollcall.galaxy.internal.combat.BattleOdds;
import dev.rollcall.galaxy.internal.combat.Battles;
import dev.rollcall.galaxy.internal.combat.Damage;
import dev.rollcall.galaxy.internal.combat.SearchPhase;
import dev.rollcall.galaxy.internal.combat.Skirmishing;
import dev.rollcall.galaxy.internal.position.Action;
import dev.rollcall.galaxy.internal.position.Missions;
import dev.rollcall.galaxy.internal.position.Procedure;
import dev.rollcall.galaxy.internal.position.Segment;
import dev.rollcall.galaxy.internal.position.Skirmish;
import dev.rollcall.galaxy.internal.position.View;
import java.util.List;
import java.util.Locale;

/** The actions of battles, searches and skirmishes, with their odds as far as the view can tell them. */
record FightText(View view) {
    String attack(Action action) {
        if (action instanceof Action.Pass) {
            boolean enemyMay =
                    view.clock().segment() == Segment.COMBAT && view.clock().active() == view.side();
            return enemyMay ? "Pass: the enemy may still attack" : "Pass: no battle";
        }
        Board board = view.board();
        int environ = view.decision().environ();
        Side enemy = view.side().enemy();
        int ours = Battles.power(board, view.side(), environ, Person.NOBODY);
        if (board.unitsAt(enemy, environ).stream().anyMatch(Unit::isContact)) {
            return "Attack with power " + ours + ", against unknown power: "
                    + Percent.spread(face -> "for " + Battles.damage(face, ours)) + " damage";
        }
        int theirs = Battles.power(board, enemy, environ, Person.NOBODY);
        return "Attack with power " + ours + " against " + theirs + ", before leaders: " + toDestroy(enemy, ours)
                + " to destroy a unit, " + toDestroy(view.side(), theirs) + " to lose one";
    }

    String lead(Action action) {
        BattleOdds odds = new BattleOdds(view, action);
        return (action instanceof Action.Lead lead
                        ? "Lead with "
                                + view.board().character(lead.character()).name() + ":"
                        : "Pass: no leader,")
                + String.format(Locale.ROOT, " power %d, mean damage %.1f, ", odds.power(), odds.meanDamage())
                + Percent.of(odds.toDestroyAll()) + " to destroy all, " + Percent.of(odds.toBeBeaten())
                + " to be beaten";
    }

    private String toDestroy(Side victim, int power) {
        List<Unit> units = view.board().unitsAt(victim, view.decision().environ());
        return Percent.ofDie(
                face -> !Damage.losses(units, Battles.damage(face, power)).isEmpty());
    }

    String search(Action action) {
        if (action instanceof Action.Pass) {
            return "Pass: do not search";
        }
        Board board = view.board();
        boolean withUnits = action instanceof Action.SearchWithUnits;
        List<Integer> targets = view.current(Procedure.Search.class).targets();
        int environ = view.decision().environ();
        List<Integer> searchers = board.charactersAt(view.side(), environ);
        int needed = SearchPhase.dieNeeded(board, targets, withUnits);
        int combat = withUnits
                ? Skirmishing.squadCombat(board.strength(view.side(), environ))
                : board.total(searchers, Rating.COMBAT);
        return "Search with " + (withUnits ? "units" : Phrases.names(board, searchers)) + ": "
                + Percent.ofDie(face -> face >= needed) + " to find, then Combat " + combat + " against "
                + board.total(targets, Rating.COMBAT);
    }

    String intent(Action action) {
        boolean kill = action instanceof Action.Kill;
        Skirmish skirmish =
                view.current(Skirmish.class).withIntent(kill ? Skirmish.Intent.KILL : Skirmish.Intent.CAPTURE);
        return (kill ? "Kill" : "Capture") + ", at Edge " + Phrases.signed(Skirmishing.edge(view.board(), skirmish))
                + ": " + attacks(skirmish);
    }

    String stand(Action action) {
        Board board = view.board();
        Skirmish skirmish = view.current(Skirmish.class);
        if (action instanceof Action.Fight) {
            int edge = Skirmishing.edge(board, skirmish);
            return "Fight, and strike back: " + Percent.spread(face -> wounds(face - edge));
        }
        int wits = board.best(board.stillFree(skirmish.defenders()), Rating.WITS);
        boolean onMission = view.underWay().size() == 2 && view.underWay().get(0) instanceof Missions;
        return "Flee: " + Percent.ofDie(face -> face + wits >= Skirmishing.ESCAPE) + " to escape"
                + (onMission ? " and abort the mission" : "") + "; else you cannot strike back";
    }

    /** What the next attack may do. */
    String attacks(Skirmish skirmish) {
        int edge = Skirmishing.edge(view.board(), skirmish);
        boolean capture = skirmish.intent() == Skirmish.Intent.CAPTURE;
        return Percent.spread(face -> capture && face + edge >= Skirmishing.CAPTURE ? "capture" : wounds(face + edge));
    }

    private static String wounds(int total) {
        return Skirmishing.wounds(total) == 0 ? "no wound" : Phrases.count(Skirmishing.wounds(total), "wound");
    }

    String wound(Action.Wound action) {
        Person person = view.board().character(action.character());
        return "Wound " + person.name()
                + (person.healthLeft() == 1
                        ? ", who dies of it"
                        : ", leaving " + (person.healthLeft() - 1) + " Health");
    }
}
