package dev.rollcall.core.internal.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.rollcall.core.PluginException;
import dev.rollcall.core.Result;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.game.Game;
import dev.rollcall.core.match.Match;
import dev.rollcall.core.match.Move;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.plugin.Entry;
import dev.rollcall.core.shared.Faults;
import dev.rollcall.core.shared.GameRequest;
import dev.rollcall.core.shared.Setup;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OneFileTest {
    private static final String FIRST = Workshop.player("Bot", "legal.get(0)");

    private final Catalogue catalogue = Catalogue.discover();
    private Workshop shop;

    @BeforeEach
    void open(@TempDir Path folder) {
        shop = new Workshop(folder);
    }

    private Setup hog(Path... players) {
        return new GameRequest(Workshop.HOG, GameRequest.Purpose.UNATTENDED)
                .players(Arrays.stream(players).map(Path::toString).toList())
                .seed(1L)
                .resolve(catalogue);
    }

    private String problem(Path file) {
        List<RollcallException> problems = catalogue.add(file);
        assertThat(problems).hasSize(1);
        return problems.get(0).getMessage();
    }

    @Test
    void twoVersionsOfAClassMeetAndKeepTheirIdsInALaterRun() throws IOException {
        Setup setup = hog(
                shop.source("v1/Bot.java", FIRST), shop.source("v2/Bot.java", Workshop.player("Bot", "legal.get(4)")));
        assertThat(setup.names().all()).containsExactly("Bot@v1", "Bot@v2");
        Catalogue later = Catalogue.discover();
        setup.pluginPaths().forEach(later::add);
        Match<?, ?, ?> match = Game.named("hog")
                .players(setup.seats().stream().map(seat -> seat.entry().id()).toArray(String[]::new))
                .lineup(later)
                .start(1);
        match.play();
        assertThat(match.history().subList(0, 2)).extracting(Move::actionName).containsExactly("1", "5");
    }

    @Test
    void aFileCompilesAsWindowsSavesIt() throws IOException {
        String code = "\u00ef\u00bb\u00bfpackage week3.fits.nothing;\r\n// caf\u00e9 \u0093quoted\u0094\r\n"
                + Workshop.IMPORTS + FIRST;
        assertThat(catalogue.add(shop.file("lovelace 12_Bot-2 #1.java", code.getBytes(StandardCharsets.ISO_8859_1))))
                .isEmpty();
        assertThat(catalogue.players().ids()).containsExactly("Bot");
    }

    @Test
    void textThatWouldBeGarbledIsRefused() throws IOException {
        String code = Workshop.IMPORTS + Workshop.player("Bot", "\"caf\u00e9\"");
        assertThat(problem(shop.file("A.java", code.getBytes(StandardCharsets.ISO_8859_1))))
                .contains("A.java is not UTF-8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void utf16IsReadByItsByteOrderMark(String encoding) throws IOException {
        String code = "\ufeff" + Workshop.IMPORTS + Workshop.player("Caf\u00e9", "legal.get(0)");
        assertThat(catalogue.add(shop.file("B.java", code.getBytes(encoding)))).isEmpty();
        assertThat(catalogue.players().ids()).containsExactly("Caf\u00e9");
    }

    @Test
    void compilerErrorsAreTheCompilersOwnLines() throws IOException {
        Path file = shop.source("Bot.java", Workshop.player("Bot", "nothing"));
        assertThat(problem(file)).contains(file + ":2: error: cannot find symbol", "^", "1 error");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Return legal.size() < 2;                      | did you mean 'return' in place of 'Return'?
            If (legal.isEmpty()) return view;             | did you mean 'if' in place of 'If'?
            return Legal.get(0);                          | did you mean 'legal' in place of 'Legal'?
            Dice dice = null; return dice.Roll(6);        | did you mean 'roll' in place of 'Roll'?
            return True;                                  | did you mean 'true' in place of 'True'?
            return legal.size() \u2264 2;                 | Type <= in its place.
            """)
    void aSlipOfTypingIsNamedInTheFirstLineOfItsError(String line, String advice) throws IOException {
        Path file = shop.source("Bot.java", FIRST.replace("return legal.get(0);", "\n" + line + "\n"));
        assertThat(problem(file).lines())
                .anyMatch(error -> error.startsWith(file + ":3: error: ") && error.endsWith(advice));
    }

    @Test
    void onlyAPluginIsToldToImportRollcall() throws IOException {
        String plain = "class Pig { PairOfDice dice; Object list = List.of(); }";
        assertThat(problem(shop.file("Pig.java", plain.getBytes(StandardCharsets.UTF_8))))
                .contains("import java.util.*;")
                .doesNotContain("dev.rollcall", "did you mean");
        assertThat(problem(shop.file("Bot.java", FIRST.getBytes(StandardCharsets.UTF_8))))
                .contains("import dev.rollcall.core.*;");
    }

    @Test
    void theIdThatIsStoredIsTheOneThatWasChecked() throws IOException {
        String code = """
                public class Maker implements PlayerFactory<Plugin.NoSettings> {
                    int calls;
                    public String id() { return calls++ == 0 ? "bot" : "hold-at:3"; }
                    public String description() { return ""; }
                    public Class<NoSettings> settings() { return NoSettings.class; }
                    public boolean plays(RuleSet<?, ?, ?> rules) { return true; }
                    public Player<?, ?> create(NoSettings none, Seat seat) { return null; }
                }""";
        catalogue.add(shop.source("v1/Maker.java", code), shop.source("v2/Maker.java", code));
        assertThat(catalogue.players().ids()).containsExactly("bot", "bot@Maker");
    }

    @Test
    void aDrawingOfTheWholeStateIsRefusedBeforeTheGameBegins() throws IOException {
        Path file = shop.source("Peek.java", """
                import dev.rollcall.core.picture.*;
                public class Peek implements RuleSet<Integer, String, Integer>, Drawing<Integer, Integer> {
                    public Integer start(int seats, Table table) { return 0; }
                    public int seatToMove(Integer state) { return 0; }
                    public List<Integer> legalActions(Integer state) { return List.of(); }
                    public Integer apply(Integer state, Integer action, Table table) { return state; }
                    public String view(Integer state, int seat) { return ""; }
                    public Result result(Integer state) { return Result.noWinner(List.of(0, 0)); }
                    public Picture draw(Integer state, Situation<Integer> now) { return Pieces.blank(); }
                }""");
        assertThatThrownBy(() -> new GameRequest(file.toString(), GameRequest.Purpose.UNATTENDED).rules(catalogue))
                .hasMessageContaining("Write String in place of Integer");
    }

    @Test
    void aClassInTheNextFileIsPointedOut() throws IOException {
        Path sums = shop.source("Sums.java", "class Sums { static int one = 1; }");

        assertThat(problem(shop.source("Bot.java", Workshop.player("Bot", "Sums.one"))))
                .contains("Each file is compiled alone. If " + sums);
    }

    @Test
    void aHiddenTxtEndingIsExplainedUnderEitherName() throws IOException {
        Path file = shop.source("Bot.java.txt", FIRST);
        assertThat(problem(file)).contains("Rename it to Bot.java.");
        assertThatThrownBy(() -> catalogue.add(file.resolveSibling("Bot.java")))
                .hasMessageContaining("Rename it to Bot.java.");
    }

    @Test
    void compilingAndLoadingRunNoneOfAPlainClass() throws IOException {
        String code =
                "public class Bot implements Dice { static { if (true) throw new Error(\"ran\"); } public int roll(int sides) { return 1; } }";
        Path jar = shop.folder().resolve("bot.jar");
        Javac.compile(List.of(Source.read(shop.source("Bot.java", code))), catalogue)
                .writeJar(jar);
        assertThat(catalogue.add(jar)).isEmpty();
        assertThat(catalogue.dice().from(jar)).extracting(Entry::id).containsExactly("Bot");
    }

    @Test
    void aPlayerIsCompiledAgainstAGameThatComesLaterInTheFolder() throws IOException {
        shop.file("Hog.java", Files.readAllBytes(Path.of(Workshop.HOG)));
        shop.source(
                "Careful.java",
                "class Careful implements Player<Hog.State, Integer> { Careful(Seat seat) {} public Integer choose(Hog.State state, List<Integer> legal) { return 4; } }");
        shop.source(
                "Talker.java",
                "class Talker implements Player<String, String> { public String choose(String view, List<String> legal) { return view; } }");
        assertThat(catalogue.add(shop.folder())).isEmpty();
        assertThat(Game.named("hog")
                        .players("careful", "careful")
                        .lineup(catalogue)
                        .start(1)
                        .play()
                        .winners())
                .hasSize(1);
        assertThatThrownBy(() -> Game.named("hog").players("talker", "careful").lineup(catalogue))
                .hasMessageContainingAll("Talker.java", "cannot play Hog", "Careful");
    }

    @Test
    void aConstructorMayTakeSettingsAndDice() throws IOException {
        Path bot = shop.source("Bot.java", FIRST);
        Path dice = shop.source(
                "Mine.java",
                "public class Mine implements Dice { record Settings(int face) {} int face; Mine(Settings s, Dice fair) { face = s.face(); } public int roll(int sides) { return face; } }");
        Result result = Game.named(Workshop.HOG)
                .players(bot.toString(), bot + ":name=Bob")
                .dice(dice + ":5")
                .lineup(catalogue)
                .start(1)
                .play();
        assertThat(result.scores()).containsExactly(100, 95);
    }

    @Test
    void aConstructorThatThrowsIsBlamedWithItsOwnLine() throws IOException {
        Path bot = shop.source("Bot.java", FIRST.replaceFirst("\\{", "{ int n = 1 / List.of().size();"));
        Throwable thrown = catchThrowable(() -> hog(bot, bot).lineup().start(1).play());
        assertThat(thrown)
                .isInstanceOf(PluginException.class)
                .hasMessageContainingAll("Bot.java", "while it was being made", "/ by zero");
        assertThat(Faults.ownFrames(thrown).get(0).toString()).endsWith("(Bot.java:2)");
    }

    @Test
    void aPlainRuleSetHasTheSeatsForWhichItKeepsScores() throws IOException {
        String hog = Files.readString(Path.of(Workshop.HOG));
        catalogue.add(Path.of(Workshop.HOG));
        catalogue.add(shop.source("Solo.java", hog.replace("Hog", "Solo").replace("nCopies(seats", "nCopies(1")));
        assertThat(catalogue.ruleSets().all())
                .extracting(entry ->
                        entry.factory().minSeats() + "-" + entry.factory().maxSeats())
                .containsExactly("2-10", "1-1");
    }

    @Test
    void aGameFileLoadsNoCode() throws IOException {
        catalogue.add(Path.of(Workshop.HOG));
        shop.source("Bot.java", FIRST);
        Path game = shop.file("game.yaml", "game: hog\nplayers: [Bot.java, Bot.java]".getBytes(StandardCharsets.UTF_8));
        assertThatThrownBy(() -> Game.named(game.toString()).lineup(catalogue))
                .hasMessageContaining("A file cannot load code");
        assertThat(catalogue.players().all()).isEmpty();
    }

    @Test
    void aFileOfTheWrongKindSaysWhereItBelongs() throws IOException {
        Path bot = shop.source("Bot.java", FIRST);
        assertThatThrownBy(() -> Game.named(bot.toString()).lineup(catalogue)).hasMessageContaining("name it after -p");
        assertThat(problem(shop.source("Nothing.java", "class Nothing {}"))).contains("No class here is a player");
    }
}
