package dev.rollcall.galaxy.internal.words;

import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Mission;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Planet;
import dev.rollcall.galaxy.internal.board.Side;
import dev.rollcall.galaxy.internal.board.Unit;
import dev.rollcall.galaxy.internal.mission.Groundwork;
import dev.rollcall.galaxy.internal.mission.MissionChances;
import dev.rollcall.galaxy.internal.mission.Requirements;
import dev.rollcall.galaxy.internal.position.Missions;
import dev.rollcall.galaxy.internal.position.View;
import dev.rollcall.galaxy.internal.scenario.Scenario;
import java.util.List;

/** A group's chance of each result if every card is drawn. A result that would change nothing gets no odds. */
record ResultChances(View view, Scenario scenario, Missions missions, Missions.Group group) {
    String words() {
        if (hasLapsed()) {
            return "nothing, as its requirement is no longer met";
        }
        Board board = view.board();
        return switch (group.mission()) {
            case RESCUE -> rescue();
            case ASSASSINATE, SUPPRESS -> usual(true);
            case SABOTAGE -> usual(planet().base() > 0);
            case RAID -> strike("destroy");
            case SUBVERT -> strike(board.room(Side.REBEL, missions.environ()) > 0 ? "turn" : "destroy");
            case SPY -> usual(Groundwork.canLearnSecret(board, view.side(), missions.environ()));
            case SCAVENGE -> usual(board.ledger().unfound().size() > 1);
            case RECRUIT -> usual(false);
            case PERSUADE -> moodSteps() == 0 ? noShift() : usual(moodSteps() > 1);
            case COUP ->
                moodSteps() == 0
                        ? noShift()
                        : chance(0)
                                + MissionText.shift(
                                        Math.min(2, moodSteps()) * view.side().sway());
            case UPRISING ->
                (planet().mood() < Planet.SEETHING ? "nothing unless a Persuade or Coup here succeeds; then " : "")
                        + usual(!planet().hasRebelled());
        };
    }

    private boolean hasLapsed() {
        return !Requirements.hold(group.mission(), view.board(), view.side(), missions.environ(), scenario)
                || (group.mission() == Mission.ASSASSINATE
                        && group.target() != Person.NOBODY
                        && !view.board().character(group.target()).isFree());
    }

    private String usual(boolean greaterAddsSomething) {
        List<String> results = MissionText.results(group.mission(), view.side().sway());
        return chance(0) + results.get(0) + (greaterAddsSomething ? ", " + chance(1) + results.get(1) : "");
    }

    private String rescue() {
        List<Person> prisoners = view.board().characters().stream()
                .filter(person ->
                        person.isPrisoner() && person.side() == view.side() && person.environ() == missions.environ())
                .toList();
        return chance(0) + "free " + prisoners.get(0).name()
                + (prisoners.size() > 1 ? ", " + chance(1) + "free them all" : "");
    }

    /** A contact may be any of the unidentified units. The side knows their types, but not which is which. */
    private String strike(String verb) {
        List<Unit> units = view.board().unitsAt(view.side().enemy(), missions.environ());
        long contacts = units.stream().filter(Unit::isContact).count();
        long hiddenStrong =
                view.unidentified().stream().filter(type -> type.strength() > 1).count();
        boolean surelyWeak = contacts > hiddenStrong || units.stream().anyMatch(unit -> unit.strength() == 1);
        boolean maybeWeak = contacts > 0 && hiddenStrong < view.unidentified().size();
        boolean maybeStrong =
                (contacts > 0 && hiddenStrong > 0) || units.stream().anyMatch(unit -> unit.strength() > 1);
        if (!surelyWeak && !maybeWeak) {
            return chance(1) + verb + " the strongest unit; else nothing, as none has Strength 1";
        }
        return chance(0) + verb + " a Strength 1 unit" + (surelyWeak ? "" : " if there is one")
                + (maybeStrong ? ", " + chance(1) + "the strongest instead" : "");
    }

    /** How many more steps the mood can shift in this side's favour. */
    private int moodSteps() {
        return Planet.SEETHING - planet().mood() * view.side().sway();
    }

    private String noShift() {
        return "nothing, as " + planet().name() + " is already " + planet().moodWords();
    }

    private Planet planet() {
        return view.board().planetOf(missions.environ());
    }

    private String chance(int result) {
        int needed = scenario.marksFor(group.mission()).get(result) - group.marks();
        return Percent.of(MissionChances.ofMarks(
                        needed, MissionChances.diceLeft(view.board(), missions, group, scenario)))
                + " ";
    }
}
