package dev.rollcall.galaxy.internal.words;

import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Mission;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Phrases;
import dev.rollcall.galaxy.internal.board.Planet;
import dev.rollcall.galaxy.internal.mission.Chances;
import dev.rollcall.galaxy.internal.mission.Groundwork;
import dev.rollcall.galaxy.internal.position.Action;
import dev.rollcall.galaxy.internal.position.Missions;
import dev.rollcall.galaxy.internal.position.View;
import dev.rollcall.galaxy.internal.scenario.Scenario;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Missions in words: what each brings, and how likely that is. */
record MissionText(View view, Scenario scenario) {
    /** A mission's results, the lesser first, for the side that shifts moods this way. */
    static List<String> results(Mission mission, int sway) {
        return switch (mission) {
            case RESCUE -> List.of("free a prisoner", "free them all");
            case ASSASSINATE -> List.of("2 wounds", "kill");
            case SABOTAGE -> List.of("base goes down", "and loses a level");
            case RAID -> List.of("destroy a Strength 1 unit", "the strongest instead");
            case SUBVERT -> List.of("turn a Strength 1 unit", "the strongest instead");
            case SPY -> List.of("see all on this planet", "and learn the secret");
            case SCAVENGE -> List.of("find a possession", "two");
            case RECRUIT -> List.of("gain a character");
            case PERSUADE -> List.of("mood " + Phrases.signed(sway), "mood " + Phrases.signed(2 * sway));
            case COUP -> List.of("mood " + Phrases.signed(2 * sway));
            case SUPPRESS -> List.of("end the rebellion", "and calm it to +1");
            case UPRISING -> List.of("rebellion", "with more troops");
        };
    }

    String assign(Action action) {
        Board board = view.board();
        Person person = board.character(view.decision().character());
        if (!(action instanceof Action.Assign assign)) {
            return person.wounds() > 0 ? "Pass: rest, and heal every wound" : "Pass: no mission";
        }
        Mission mission = assign.mission();
        Missions missions = view.current(Missions.class);
        String joining = missions.group(mission)
                .map(group -> " with " + Phrases.names(board, group.members()))
                .orElse("");
        String warning = switch (mission) {
            case ASSASSINATE -> "; else detected, 2 wounds";
            case COUP -> "; else detected, mood " + Phrases.signed(-view.side().sway());
            default -> "";
        };
        return mission.title() + joining + ": " + odds(missions, missions.joinedBy(person.index(), mission)) + warning;
    }

    /** Each result with its chance if every card is drawn. */
    String odds(Missions missions, Missions.Group group) {
        int dice = Chances.diceLeft(view.board(), missions, group, scenario);
        List<Integer> needed = scenario.marksFor(group.mission());
        List<String> results = results(group.mission(), view.side().sway());
        boolean nothingMore = group.mission() == Mission.SPY
                && !Groundwork.canLearnSecret(view.board(), view.side(), missions.environ());
        boolean premature = group.mission() == Mission.UPRISING
                && view.board().planetOf(missions.environ()).mood() < Planet.SEETHING;
        return (premature ? "nothing unless a Persuade or Coup here succeeds; then " : "")
                + IntStream.range(0, nothingMore ? 1 : needed.size())
                        .mapToObj(i ->
                                Percent.of(Chances.ofMarks(needed.get(i) - group.marks(), dice)) + " " + results.get(i))
                        .collect(Collectors.joining(", "));
    }

    String drawOrStop(Action action) {
        Missions missions = view.current(Missions.class);
        if (action instanceof Action.Draw) {
            int size = view.board().environ(missions.environ()).size();
            return missions.cards() + 1 < size
                    ? "Draw card " + (missions.cards() + 1) + " of " + size
                    : "Draw the last card, and then the bonus dice";
        }
        List<String> succeeding = missions.groups().stream()
                .filter(group ->
                        group.marks() >= scenario.marksFor(group.mission()).get(0))
                .map(group -> group.mission().title())
                .toList();
        return "Stop, with no bonus dice: "
                + (succeeding.isEmpty()
                        ? "no mission has"
                        : Phrases.series(succeeding) + " " + Phrases.agreeing(succeeding.size(), "have"))
                + " enough marks";
    }
}
