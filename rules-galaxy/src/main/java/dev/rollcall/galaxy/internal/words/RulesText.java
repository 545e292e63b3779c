package dev.rollcall.galaxy.internal.words;

import dev.rollcall.galaxy.internal.board.Mission;
import dev.rollcall.galaxy.internal.board.Phrases;
import dev.rollcall.galaxy.internal.board.Side;
import dev.rollcall.galaxy.internal.scenario.Scenario;
import dev.rollcall.galaxy.internal.victory.Victory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The rules in brief, with this scenario's numbers. */
public final class RulesText {
    private RulesText() {}

    /** A paragraph as lines that fit a terminal. */
    public static List<String> wrapped(String paragraph) {
        return Columns.sentence(paragraph);
    }

    /** Where a newcomer should start. */
    public static String advice(Side side) {
        String aim = side == Side.REBEL
                ? "You are the Rebels. Use Persuade to bring a planet's mood to +2, then start an Uprising."
                : "You are the Empire. Use Persuade to keep moods low, and Suppress to end a rebellion.";
        return aim + " The enemy moves and works in secret, so you will often see only the effects.";
    }

    /** What each side plays for. */
    public static String aims(Scenario scenario) {
        return scenario.title() + ". The Rebels win with " + Phrases.count(scenario.pointsNeeded(), "victory point")
                + " after turn " + scenario.turns()
                + Victory.rebelAim(scenario)
                        .map(aim -> ", or as soon as a turn ends and " + aim)
                        .orElse("")
                + ". The Empire wins otherwise"
                + Victory.imperialAim(scenario)
                        .map(aim -> ", or as soon as a turn ends and " + aim)
                        .orElse("") + ".";
    }

    static List<String> of(Scenario scenario) {
        List<String> text = new ArrayList<>();
        text.add(aims(scenario));
        text.add(
                "A planet's mood runs from -2 to +2. The Rebels raise it with Persuade and Coup, and at +2 an Uprising starts a"
                        + " rebellion, which raises troops from the planet's resources (res). A planet in rebellion becomes Rebel-controlled"
                        + " if a turn ends with Rebel units on it and no Imperial ones.");
        text.add("In each game turn the Rebels, then the Empire, go through these steps:");
        text.addAll(steps());
        text.add("The missions, with the rating that gives their bonus dice and the marks that they need:");
        Mission.ALL.forEach(mission -> text.add("- " + mission(mission, scenario)));
        text.add(
                "In a skirmish the attacker chooses to kill or capture. Its Edge is its Combat less the defenders', less 2 to"
                        + " capture, within 4 either way. For up to three rounds the defenders take (d6 + Edge) / 3 wounds, or on 6 or"
                        + " more lose a prisoner. They may fight, replying with (d6 - Edge) / 3, or flee on d6 + Wits of 7 or more. A wound"
                        + " costs 1 Combat, and wounds that reach Health kill. A character with no mission heals. An unguarded prisoner"
                        + " walks free.");
        text.add(
                "You see enemy characters only while they are detected (*). The Rebels see a mobile Imperial unit as a contact (?)"
                        + " until it fights, searches or is spied on. An environ holds as many of each side's units as its size. The units: "
                        + scenario.unitTypes().stream()
                                .map(type -> type.name() + " (" + type.side().adjective() + ", Strength "
                                        + type.strength() + (type.mobile() ? ", mobile)" : ")"))
                                .collect(Collectors.joining(", "))
                        + ".");
        if (!scenario.reinforcements().isEmpty()) {
            text.add("Reinforcements: "
                    + Phrases.series(scenario.reinforcements().stream()
                            .map(each ->
                                    Phrases.one(scenario.unitType(each.unit()).name())
                                            + each.turn()
                                                    .map(turn -> " on turn " + turn)
                                                    .orElse(" after each planet's first rebellion"))
                            .toList())
                    + ".");
        }
        text.add(points(scenario.points()));
        return text;
    }

    private static List<String> steps() {
        return List.of(
                "- Movement. Each piece may move once. Characters walk within a planet, which can shake off detection, or fly"
                        + " anywhere, past any hostile base. Units march within a planet, and mobile ones to any planet.",
                "- Enemy reaction. The other side may move one piece, from the same planet, to each environ where it sees the enemy.",
                "- Military combat. Where both sides have units, either may attack. Power is Strength plus a leader's Command, and"
                        + " each side destroys (d6 + power) / 3 Strength.",
                "- Search. The other side may search for detected characters, and skirmishes with those that it finds.",
                "- Missions. Each character may take one, and those on the same mission form a group. Up to as many cards are drawn"
                        + " as the environ's size. Each brings an event, often bad, and each group then rolls a die, gaining a mark on 5"
                        + " or 6. After the last card come bonus dice: the best rating, 1 for each further member and 2 for a talent.");
    }

    private static String mission(Mission mission, Scenario scenario) {
        List<Integer> needed = scenario.marksFor(mission);
        List<String> results = MissionText.results(mission, 1);
        String terms = switch (mission) {
            case ASSASSINATE -> " The target must be detected. Failure detects the group and deals it 2 wounds.";
            case RESCUE, SABOTAGE, RAID -> "";
            case SUBVERT ->
                " Rebels only. The unit is replaced by "
                        + Phrases.one(scenario.levy().name()) + ".";
            case SPY -> " The secret is not to be had on your own planet.";
            case SCAVENGE -> " Rebels only. A possession adds to one rating.";
            case RECRUIT ->
                " Up to " + scenario.recruitLimit().rebel() + " Rebels and "
                        + scenario.recruitLimit().empire() + " Imperials.";
            case PERSUADE -> " The Empire shifts moods the other way.";
            case COUP -> " Once in each urban environ. Failure detects the group and shifts the mood back 1.";
            case SUPPRESS -> " Empire only.";
            case UPRISING -> " Rebels only. It can be assigned at mood +1, but needs +2 after Persuade and Coup.";
        };
        return mission.title() + " (" + mission.rating().title() + "). "
                + IntStream.range(0, needed.size())
                        .mapToObj(i -> needed.get(i) + ": " + results.get(i))
                        .collect(Collectors.joining("; "))
                + "." + terms;
    }

    private static String points(Scenario.Points worth) {
        return String.format(
                Locale.ROOT,
                "Victory points follow the position, so they can be lost again: %+d for a Rebel-controlled planet, %+d for one in"
                        + " rebellion, and %+d, %+d or %+d for an Imperial one that is Seething (+2), Resentful (+1) or Devoted (-2);"
                        + " %+d for an Imperial prisoner and %+d for a dead one; %+d for a Rebel prisoner and %+d for a dead one; %+d"
                        + " for learning the Imperial secret, and %+d if the Empire learns the Rebels'.",
                worth.rebelPlanet(),
                worth.rebellion(),
                worth.seething(),
                worth.resentful(),
                worth.devoted(),
                worth.imperialPrisoner(),
                worth.imperialDead(),
                worth.rebelPrisoner(),
                worth.rebelDead(),
                worth.imperialSecret(),
                worth.rebelSecret());
    }
}
