package dev.rollcall.galaxy.internal.assist;

import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Mission;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Planet;
import dev.rollcall.galaxy.internal.board.Side;
import dev.rollcall.galaxy.internal.position.Action;
import dev.rollcall.galaxy.internal.position.Procedure;
import dev.rollcall.galaxy.internal.position.Question;
import dev.rollcall.galaxy.internal.position.View;
import dev.rollcall.galaxy.internal.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The ideas of the game, each offered when it matters. A lesson's text never varies, so that the guide teaches it only once. */
record Lessons(View view, Scenario scenario, List<Action> legal) {
    private static final String MARKS =
            "A mission needs marks to succeed. Each card gives it one die, and a 5 or a 6 is a mark. After the last card come the bonus dice, for the group's best rating. Each choice shows its odds.";
    private static final String GROUPS =
            "Characters on the same mission form a group. A card's event hits one group, and a character who is alone is easy to capture. So give a weak character a strong companion where the enemy has units.";
    private static final String DETECTED =
            "One of your characters is detected. The enemy may search for it each turn, and attack if it is found. A flight to a planet with no hostile base, or a lucky walk, hides it again.";
    private static final String WOUNDS =
            "Each wound costs 1 Combat, and a character dies when no Health is left. A character who takes no mission heals every wound.";
    private static final String PRISONER =
            "The enemy holds one of your characters. The Rescue mission, in the same environ, frees a prisoner. A prisoner whom nobody guards walks free.";
    private static final String UPRISING =
            "An Uprising needs a mood of +2. You may plan it at +1, if another group Persuades in the same environ, because Persuade takes effect first.";
    private static final String REBELLION =
            "A planet is in rebellion. If a turn ends with Rebel units on it and no Imperial ones, the Rebels control it. Until then, the Empire can end the rebellion with Suppress.";
    private static final String CONTACTS =
            "A contact is an Imperial unit that you have not identified. It may be weak or strong. It shows itself when it fights or searches, or when you Spy.";
    private static final String AGENTS =
            "Enemy characters move and work in secret. If a mood changes by itself, they are on that planet. The Spy mission finds them.";
    private static final String ENEMY_HURT =
            "An enemy character has been wounded or killed. The cards of its own secret missions can do that, even where you have nobody.";
    private static final String ORDERS =
            "Standing orders make the obvious choices for you, such as drawing cards and taking everyone along. They stop when somebody is in danger. To leave a character behind, undo.";

    private static final Set<Question> FIGHTS = Set.of(Question.LEAD, Question.INTENT, Question.STAND, Question.WOUND);

    List<String> all() {
        List<String> lessons = new ArrayList<>(ofQuestion());
        Board board = view.board();
        List<Person> own = board.characters().stream()
                .filter(person -> person.side() == view.side() && person.isFree())
                .toList();
        add(lessons, PRISONER, board.count(view.side(), Person.Status.PRISONER) > 0);
        add(lessons, REBELLION, board.planets().stream().anyMatch(planet -> planet.state() == Planet.State.REBELLION));
        add(lessons, UPRISING, legal.contains(new Action.Assign(Mission.UPRISING)));
        add(lessons, DETECTED, own.stream().anyMatch(Person::detected));
        add(lessons, WOUNDS, own.stream().anyMatch(person -> person.wounds() > 0));
        // The rest can wait until no fight is going on.
        if (!FIGHTS.contains(view.decision().question())) {
            add(
                    lessons,
                    ENEMY_HURT,
                    board.characters().stream()
                            .anyMatch(person -> person.side() != view.side() && person.wounds() > 0));
            add(lessons, ORDERS, true);
            add(lessons, AGENTS, view.clock().turn() > 1);
            add(lessons, CONTACTS, !view.unidentified().isEmpty());
        }
        return lessons;
    }

    private static void add(List<String> lessons, String lesson, boolean matters) {
        if (matters) {
            lessons.add(lesson);
        }
    }

    private String aim() {
        return view.side() == Side.REBEL
                ? "You need " + scenario.pointsNeeded() + " victory points after turn " + scenario.turns()
                        + ". Raise a planet's mood to +2 with Persuade, and then start an Uprising there. Pieces stand in environs, and a larger environ gives your missions a better chance."
                : "You must keep the Rebels under " + scenario.pointsNeeded() + " victory points after turn "
                        + scenario.turns()
                        + ". Keep moods low with Persuade, end rebellions with Suppress, and send your units wherever Rebels appear.";
    }

    private List<String> ofQuestion() {
        return switch (view.decision().question()) {
            case NONE -> List.of();
            case ARRIVE -> List.of(aim());
            case MOVE ->
                List.of(
                        aim(),
                        "Each piece may move once a turn. Characters walk within a planet, or fly anywhere with a ship and a pilot. Units march. Pass when you have finished moving.");
            case STACK ->
                List.of(
                        view.current(Procedure.Party.class).way() == Procedure.Party.Way.WALK
                                ? "A walk stays on one planet. If any walker is detected, a die decides whether the whole group is detected or hidden when it arrives."
                                : "An enemy base can detect or hit a ship that lands, and fires on units that arrive from another planet. Each destination shows its odds.");
            case PLACE ->
                List.of("A reinforcement has come. It can begin in any environ with room, on a planet that you own.");
            case REACT ->
                List.of(
                        "After the enemy has moved, you may send one piece from the same planet to each environ where you see them.");
            case ATTACK ->
                List.of(
                        "Where both sides have units, either may start a battle. Each side adds its power to a die, and every full 3 destroys 1 Strength of the enemy's.");
            case LEAD ->
                List.of(
                        "One character may lead your units, and adds its Command to their power. A leader is detected, and is in danger if the battle is lost.");
            case SEARCH ->
                List.of(
                        "You may search for detected enemy characters. If you find them, a skirmish begins, and you are the attacker.");
            case INTENT ->
                List.of(
                        "The attacker in a skirmish chooses to kill or to capture. Capturing costs 2 Edge, and needs a total of 6.");
            case STAND ->
                List.of(
                        "A skirmish lasts up to three rounds. The Edge is the attacker's Combat less yours, and 2 less to capture. It is added to each attack, and taken off your reply, which is your roll to strike back. Flee if the Edge is above 0, although that ends your mission.");
            case WOUND -> List.of(WOUNDS);
            case ASSIGN -> List.of(MARKS, GROUPS);
            case TARGET ->
                List.of(
                        "An assassin needs a detected target. If the mission fails, your group is detected and takes 2 wounds.");
            case DRAW ->
                List.of(
                        "Each card brings an event, and most are bad. You may stop and keep your marks, but then you get no bonus dice.");
            case GIVE -> List.of("A possession raises one rating of the character who holds it.");
        };
    }
}
