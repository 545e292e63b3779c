package dev.rollcall.galaxy.internal.words;

import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Phrases;
import dev.rollcall.galaxy.internal.board.Rating;
import dev.rollcall.galaxy.internal.board.Side;
import dev.rollcall.galaxy.internal.combat.BattleOdds;
import dev.rollcall.galaxy.internal.combat.Skirmishing;
import dev.rollcall.galaxy.internal.movement.Reinforcements;
import dev.rollcall.galaxy.internal.movement.Stacks;
import dev.rollcall.galaxy.internal.position.Action;
import dev.rollcall.galaxy.internal.position.Missions;
import dev.rollcall.galaxy.internal.position.Procedure;
import dev.rollcall.galaxy.internal.position.Segment;
import dev.rollcall.galaxy.internal.position.Skirmish;
import dev.rollcall.galaxy.internal.position.View;
import dev.rollcall.galaxy.internal.scenario.Scenario;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The current decision, with what a side needs to know to make it. */
record QuestionText(View view, Scenario scenario) {
    List<String> paragraphs() {
        Board board = view.board();
        return switch (view.decision().question()) {
            // The next move is chosen from the map itself.
            case NONE, MOVE -> List.of();
            case ARRIVE ->
                List.of(Phrases.they(board, party().characters(), "arrive") + " from space in the " + ship()
                        + ". Where does it land?");
            case PLACE ->
                List.of("Where does the new "
                        + Reinforcements.next(board, view.side()).orElseThrow().name() + " go?");

            case STACK -> List.of(stack() + (canAdd() ? " Add anyone who goes too, then say where." : " Where to?"));
            case REACT -> List.of("The enemy is in " + place() + ": " + enemies() + ". Send one piece there?");
            case ATTACK ->
                List.of("In " + place() + ", you have " + units(view.side()) + " against "
                        + units(view.side().enemy()) + ".");
            case LEAD ->
                List.of("Who leads in " + place() + "? A leader is detected"
                        + (BattleOdds.missionsAreToCome(view) ? ", takes no mission this turn" : "")
                        + " and, if beaten, faces a squad alone. A side is beaten if only the enemy has units left."
                        + (view.clock().active() == view.side() ? " The odds leave out any enemy leader." : ""));
            case SEARCH ->
                List.of((view.clock().segment() == Segment.MISSIONS
                                ? "The enemy has drawn a Sweep on a mission, which lets you search at once. "
                                : "")
                        + Phrases.they(
                                board, view.current(Procedure.Search.class).targets(), "are") + " detected in "
                        + place() + ". Whoever searches is seen, and attacks those it finds.");
            case INTENT -> List.of(skirmish());
            case STAND -> List.of(skirmish(), attack());
            case WOUND ->
                List.of("Who takes the next wound? There "
                        + Phrases.agreeing(view.current(Procedure.Wounds.class).left(), "are") + " "
                        + view.current(Procedure.Wounds.class).left() + " to share out.");
            case ASSIGN ->
                List.of("What does "
                        + board.character(view.decision().character()).name() + " do in " + place()
                        + "? The odds leave out the cards' events.");
            case TARGET -> List.of("Who is to be assassinated?");
            case DRAW -> progress();
            case GIVE ->
                List.of("Who takes the "
                        + view.current(Procedure.Find.class)
                                .possessions()
                                .get(0)
                                .title() + "?");
        };
    }

    private boolean canAdd() {
        return Stacks.choices(view).stream().anyMatch(Action.Add.class::isInstance);
    }

    private String attack() {
        Skirmish skirmish = view.current(Skirmish.class);
        return "The attack, at Edge " + Phrases.signed(Skirmishing.edge(view.board(), skirmish)) + ": "
                + new FightText(view).attacks(skirmish) + ".";
    }

    private String place() {
        return view.board().environ(view.decision().environ()).title();
    }

    private Procedure.Party party() {
        return view.current(Procedure.Party.class);
    }

    private String ship() {
        return view.board().ship(party().ships().get(0)).name();
    }

    private String stack() {
        Board board = view.board();
        String characters = Phrases.names(board, party().characters());
        return switch (party().way()) {
            case WALK -> "Walking: " + characters + ".";
            case FLY -> "Aboard the " + ship() + ": " + characters + ".";
            case MARCH ->
                "Marching: "
                        + Phrases.units(
                                party().units().stream().map(board::unit).toList())
                        + (characters.isEmpty() ? "." : ", with " + characters + ", who will be detected.");
        };
    }

    private String units(Side side) {
        return Phrases.units(view.board().unitsAt(side, view.decision().environ()));
    }

    private String enemies() {
        Side enemy = view.side().enemy();
        String characters = Phrases.names(
                view.board(), view.board().detectedAt(enemy, view.decision().environ()));
        return Stream.of(units(enemy), characters)
                .filter(each -> !each.isEmpty())
                .collect(Collectors.joining(", with "));
    }

    private String skirmish() {
        Board board = view.board();
        Skirmish skirmish = view.current(Skirmish.class);
        String attacker = skirmish.foe()
                .map(foe -> "the " + foe.name() + " (Combat " + foe.combat() + ", Health " + foe.health() + ")")
                .orElseGet(() -> fighters(board.stillFree(skirmish.attackers())));
        return "Round " + (skirmish.rounds() + 1) + " of " + Skirmishing.ROUNDS + " in " + place() + ": " + attacker
                + " against " + fighters(board.stillFree(skirmish.defenders())) + ".";
    }

    private String fighters(List<Integer> group) {
        return Phrases.series(group.stream()
                .map(view.board()::character)
                .map(person -> person.name() + " (Combat " + person.rating(Rating.COMBAT) + ", Health "
                        + person.healthLeft() + ")")
                .toList());
    }

    private List<String> progress() {
        Missions missions = view.current(Missions.class);
        return missions.groups().stream()
                .map(group -> group.mission().title() + " has " + Phrases.count(group.marks(), "mark") + " and needs "
                        + scenario.marksFor(group.mission()).stream()
                                .map(String::valueOf)
                                .collect(Collectors.joining(" or "))
                        + ". If you draw on: "
                        + new ResultChances(view, scenario, missions, group).words() + ".")
                .toList();
    }
}
