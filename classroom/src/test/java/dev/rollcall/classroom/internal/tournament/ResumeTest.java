package dev.rollcall.classroom.internal.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollcall.classroom.internal.resume.FinishedWork;
import dev.rollcall.classroom.internal.standings.TournamentJson;
import dev.rollcall.classroom.shared.Entrant;
import dev.rollcall.classroom.shared.Submissions;
import dev.rollcall.classroom.shared.Tournament;
import dev.rollcall.classroom.shared.TournamentResults;
import dev.rollcall.core.Progress;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.shared.Contestant;
import dev.rollcall.core.shared.GameRequest;
import dev.rollcall.core.shared.Interruption;
import dev.rollcall.core.shared.Json;
import dev.rollcall.core.shared.Place;
import dev.rollcall.core.shared.PluginSpec;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.lab.shared.Solutions;
import dev.rollcall.sandbox.shared.Forfeit;
import dev.rollcall.sandbox.shared.Isolation;
import dev.rollcall.sandbox.shared.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A run that reuses finished work has the results of a fresh run, to the last digit. */
class ResumeTest {
    private static final Catalogue CATALOGUE = Catalogue.discover();
    private static final Isolation ISOLATION = Isolation.withoutSandbox(Limits.USUAL);
    private static final List<String> CLASS =
            List.of("random", "hold-at:7", "hold-at:20", "keep-pace", "hold-at:7,name=Twin", "random:name=Rex");

    @TempDir
    Path out;

    @TempDir
    Path handedIn;

    private final List<String> notes = new ArrayList<>();
    private double stopAt = 2;
    private long games = 100;

    private final Progress progress = new Progress() {
        @Override
        public void report(String task, double fraction) {
            if (task.equals("Pairing them") && fraction >= stopAt) {
                throw new Interruption();
            }
        }

        @Override
        public void note(String text) {
            notes.add(text);
        }
    };

    private static GameRequest pig(String... overrides) {
        return new GameRequest("pig", GameRequest.Purpose.UNATTENDED)
                .set(List.of("goal=30"))
                .set(List.of(overrides));
    }

    /** All that the run found. */
    private String run(GameRequest game, List<String> players, Optional<Path> folder) {
        notes.clear();
        try (Submissions submissions = new Submissions()) {
            submissions.addAll(handedIn, List.of());
            List<Entrant> entrants = Stream.<Entrant>concat(
                            submissions.entries().stream().map(Entrant.Submitted::new),
                            players.stream().map(ResumeTest::trusted))
                    .toList();
            TournamentResults results = new Tournament(Tournament.game(game, CATALOGUE, folder), games, ISOLATION, 2)
                    .run(entrants, new Solutions(Progress.NONE), folder, progress);
            return Json.of(TournamentJson.of(results, submissions.skipped()))
                    + results.forfeits().stream()
                            .map(each -> each.forfeit().details())
                            .toList();
        }
    }

    private static Entrant trusted(String spec) {
        Contestant contestant = Contestant.read(PluginSpec.parse(spec, Place.of(spec)), CATALOGUE);
        return new Entrant.Trusted(contestant.name(), contestant.name(), contestant);
    }

    /** Checks a run against a fresh one, and returns what it said about reusing work. */
    private String again(GameRequest game, List<String> players) {
        String fresh = run(game, players, Optional.empty());
        assertThat(run(game, players, Optional.of(out))).isEqualTo(fresh);
        return String.join("\n", notes);
    }

    @Test
    void onlyTheWorkOfAChangedEntryIsDoneAgain() {
        assertThat(again(pig().seed(1L), CLASS)).isEmpty();
        assertThat(again(pig().seed(1L), CLASS))
                .contains("6 of the 6 entries", "30 of the 30 pairings", "delete", FinishedWork.FOLDER);
        List<String> changed = new ArrayList<>(CLASS);
        changed.set(3, "hold-at:12,name=keep-pace");
        assertThat(again(pig().seed(1L), changed)).contains("5 of the 6 entries", "20 of the 30 pairings");
    }

    @Test
    void theOrderOfTheEntriesChangesNoDigitOfASolvedPairing() {
        again(pig().seed(1L), List.of("hold-at:7", "keep-pace", "hold-at:20", "hold-at:11"));
        assertThat(again(pig().seed(1L), List.of("hold-at:11", "hold-at:20", "keep-pace", "hold-at:7")))
                .contains("12 of the 12 pairings");
    }

    @Test
    void anotherSeedOrNumberOfGamesKeepsOnlyTheExactWork() {
        again(pig().seed(1L), CLASS);
        assertThat(again(pig().seed(2L), CLASS)).contains("6 of the 6 entries", "12 of the 30 pairings");
        games = 50;
        assertThat(again(pig().seed(2L), CLASS)).contains("6 of the 6 entries", "12 of the 30 pairings");
    }

    @Test
    void otherRulesOrDiceReuseNothingAndLeaveNothingOfTheOldWork() throws IOException {
        again(pig().seed(1L), CLASS);
        List<Path> before = keptFiles();
        assertThat(again(pig("goal=31").seed(1L), CLASS)).isEmpty();
        assertThat(keptFiles())
                .filteredOn(before::contains)
                .as("the seed's file")
                .hasSize(1);
        assertThat(again(pig().seed(1L).dice("loaded:1,1,1,1,1,5"), CLASS)).isEmpty();
        assertThat(again(pig().seed(1L).dice("loaded:1,1,1,1,1,4"), CLASS)).isEmpty();
    }

    private List<Path> keptFiles() throws IOException {
        try (Stream<Path> files = Files.list(out.resolve(FinishedWork.FOLDER).resolve("tournament"))) {
            return files.toList();
        }
    }

    @Test
    void aStoppedRunGoesOnFromWhereItWas() {
        stopAt = 0.5;
        assertThatThrownBy(() -> run(pig().seed(1L), CLASS, Optional.of(out))).isInstanceOf(Interruption.class);
        stopAt = 2;
        assertThat(again(pig().seed(1L), CLASS))
                .contains("6 of the 6 entries")
                .containsPattern("finished [12]?[1-9]0? of the 30")
                .doesNotContain("30 of the 30");
    }

    @Test
    void aRunThatIsGivenNoSeedTakesTheLastOne() throws IOException {
        String first = run(pig(), CLASS, Optional.of(out));
        assertThat(run(pig(), CLASS, Optional.of(out))).isEqualTo(first);
        assertThat(notes).singleElement().asString().contains("30 of the 30 pairings");

        Path file = Files.writeString(out.resolve("own.yaml"), "{game: pig, seed: 77}");
        assertThat(Stream.of(pig().seed(5L), new GameRequest(file.toString(), GameRequest.Purpose.UNATTENDED))
                        .map(game -> Tournament.game(game, CATALOGUE, Optional.of(out))))
                .extracting(Setup::seed)
                .containsExactly(5L, 77L);
    }

    @Test
    @Tag("slow")
    void submissionsKeepTheirVerdictsAndRememberNoEarlierOpponent() throws IOException {
        handIn("ada/Bot.java", "", "return view.turnTotal() < 9;");
        Files.writeString(handedIn.resolve("ada/Notes.java"), "class Notes { int }");
        handIn("broken.java", "", "return 1;");
        handIn("counter.java", "static int asked;", "return view.turnTotal() < 2 + ++asked / 50 % 20;");
        handIn("quitter.java", "", "System.exit(0); return true;");
        assertThat(run(pig().seed(1L), List.of("hold-at:7", "hold-at:11"), Optional.of(out)))
                .contains("ada/Notes.java", "compile error", Forfeit.Cause.EXIT.words(), "does not always");

        // A child that ended may have been ended by the system, so the quitter is examined again.
        assertThat(again(pig().seed(1L), List.of("hold-at:3", "hold-at:11")))
                .contains("4 of the 6 entries", "6 of the 12 pairings");
    }

    private void handIn(String file, String fields, String body) throws IOException {
        Files.createDirectories(handedIn.resolve(file).getParent());
        Files.writeString(
                handedIn.resolve(file),
                "import dev.rollcall.pig.*; public class Bot implements PigPlayer { " + fields
                        + " public boolean shouldRoll(PigView view) { " + body + " } }");
    }
}
