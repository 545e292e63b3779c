package dev.rollcall.galaxy.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollcall.core.Event;
import dev.rollcall.core.Names;
import dev.rollcall.core.picture.Picture;
import dev.rollcall.galaxy.internal.board.Board;
import dev.rollcall.galaxy.internal.board.Person;
import dev.rollcall.galaxy.internal.board.Side;
import dev.rollcall.galaxy.internal.board.Unit;
import dev.rollcall.galaxy.internal.position.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the sides are told and shown, over many seeded games. */
class StoryTest {
    private static final Names NAMES = Names.of(List.of("You", "Computer"));

    private static List<Event> heardBy(Side side) {
        List<Event> events = new ArrayList<>();
        Games.forEachMove((rules, move) -> events.addAll(move.trace().eventsFor(side.seat())));
        return events;
    }

    private static List<String> wordsTo(Side side) {
        return heardBy(side).stream().map(event -> event.words(NAMES)).toList();
    }

    @Test
    void everySumAddsUpAsItIsPrinted() {
        Pattern sum = Pattern.compile("(\\d+)((?: [+-] \\d+(?: Edge| Wits| to capture)?)+) = (-?\\d+)");
        List<MatchResult> sums = Stream.of(Side.values())
                .flatMap(side -> wordsTo(side).stream())
                .flatMap(line -> sum.matcher(line).results())
                .toList();
        assertThat(sums)
                .hasSizeGreaterThan(500)
                .allSatisfy(found -> assertThat(Integer.parseInt(found.group(1))
                                + total(found.group(2).replace(" ", ""), "[+-]\\d+"))
                        .as(found.group())
                        .isEqualTo(Integer.parseInt(found.group(3))));
        assertThat(wordsTo(Side.REBEL)).anyMatch(line -> line.matches("The Edge is .*, which counts as -?4\\..*"));
    }

    private static int total(String text, String numbers) {
        return Pattern.compile(numbers)
                .matcher(text)
                .results()
                .mapToInt(each -> Integer.parseInt(each.group()))
                .sum();
    }

    @Test
    void theChancesOfALandingAddUpToAHundred() {
        List<String> landings = new ArrayList<>();
        Games.forEachMove((rules, move) -> rules.legalActions(move.before()).stream()
                .filter(Action.Go.class::isInstance)
                .map(action -> rules.describeAction(rules.view(move.before(), move.seat()), action))
                .filter(words -> words.contains("% detected"))
                .forEach(landings::add));
        assertThat(landings).isNotEmpty().allMatch(words -> total(words, "\\d+(?=%)") == 100);
    }

    @Test
    void anAssassinIsToldBeforeTheWounds() {
        List<String> heard = wordsTo(Side.REBEL);
        assertThat(IntStream.range(0, heard.size())
                        .filter(index -> heard.get(index).startsWith("An unseen assassin strikes at "))
                        .mapToObj(index -> heard.get(index + 1)))
                .isNotEmpty()
                .allMatch(next -> next.contains("takes 2 wounds") || next.contains(" dies in "));
    }

    @Test
    void theInterphaseSaysWhatTheEmpiresTurnCostAndThatARebellionHasEnded() {
        int suppressions = 0;
        boolean isSuppressed = false;
        for (Event event : heardBy(Side.REBEL)) {
            String words = event.words(NAMES);
            isSuppressed |= words.contains("is over. It is Imperial again");
            if (event.tone() == Event.Tone.REPORT) {
                assertThat(words).contains("Rebel losses in the Imperial player-turn: ");
                if (isSuppressed) {
                    assertThat(words)
                            .contains("is now Imperial again.", "has been suppressed.")
                            .doesNotContain("No planet changes hands", "player-turn: none");
                    suppressions++;
                }
                isSuppressed = false;
            }
        }
        assertThat(suppressions).isPositive();
    }

    @Test
    void cardsMarksSkirmishesAndBattlesHavePicturesWhoseWordsAreWhole() {
        List<Picture> pictures = heardBy(Side.REBEL).stream()
                .flatMap(event -> event.picture().stream())
                .toList();
        String shown =
                pictures.stream().map(picture -> picture.traits().description()).collect(Collectors.joining("\n"));
        assertThat(shown)
                .contains(
                        "Card 1 of 4, for Persuade",
                        "+1 mark",
                        "bonus dice",
                        "Skirmish in",
                        "Round 1: the attack",
                        "Battle in",
                        "The Empire strikes",
                        "Destroyed",
                        "Rises in rebellion!");
        assertThat(pictures.stream().map(Picture::marks).toList().toString()).doesNotContain("\u2026");
    }

    @Test
    void aDebriefShowsWhatWasHidden() {
        Games.forEachMove((rules, move) -> {
            if (move.after().isOver()) {
                Board shown = rules.viewOfEverything(move.after(), 0).board();
                assertThat(shown.characters()).noneMatch(person -> person.status() == Person.Status.UNSEEN);
                assertThat(shown.units())
                        .hasSameSizeAs(move.after().board().units())
                        .noneMatch(Unit::isContact);
                assertThat(rules.chapterTitle(move.before())).endsWith("Imperial player-turn");
            }
        });
    }
}
