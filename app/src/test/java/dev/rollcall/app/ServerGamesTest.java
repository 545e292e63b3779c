package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollcall.app.Visitor.Answer;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.shared.Json;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.play.shared.GameOffer;
import dev.rollcall.play.shared.Save;
import dev.rollcall.play.shared.SaveLoader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ServerGamesTest extends WithServer {

    private record Seats(String first, String second, String invitation) {}

    private Seats classmates(String game) {
        String first = ada.open(game, "name", "Ada", "seat0", "me", "seat1", "classmate");
        String invitation = bo.post("/code", "code", ada.get(first).code()).leadsTo();
        return new Seats(first, bo.post(invitation + "/join", "name", "Bo").leadsTo(), invitation);
    }

    static Stream<String> games() {
        Catalogue catalogue = Catalogue.discover();
        return catalogue.ruleSets().all().stream()
                .flatMap(type -> GameOffer.of(type, catalogue).stream())
                .map(GameOffer::game);
    }

    @Test
    void everyGameHasAFormAPreviewAndABoardAndTakesAMove() {
        playEveryGameAgainst("player random");
    }

    @Test
    @Tag("slow")
    void everyGameTakesAMoveAgainstItsUsualComputer() {
        playEveryGameAgainst("computer");
    }

    private void playEveryGameAgainst(String rival) {
        games().forEach(game -> {
            Visitor visitor = server.visitor();
            assertThat(visitor.get("/new/" + game + "/preview.svg").text())
                    .startsWith("<svg")
                    .contains("xmlns");
            // Sending each rule back as the form shows it, with a space added inside lists, must give the same rules.
            List<String> fields = new ArrayList<>(List.of("seat0", "me", "seat1", rival));
            Pattern.compile("(?s)<textarea name=\"(rule[^\"]*)\"[^>]*>(.)(.*?)</textarea>")
                    .matcher(visitor.get("/new/" + game).isAccepted().text())
                    .results()
                    .forEach(rule -> fields.addAll(List.of(
                            rule.group(1),
                            rule.group(2) + " "
                                    + rule.group(3).replace("&quot;", "\"").replace("&#x27;", "'"))));
            String seat = visitor.open(game, fields.toArray(String[]::new));
            Answer page = visitor.await(seat, shown -> shown.asks() || shown.isOver());
            assertThat(page.text()).as(game).containsPattern("id=\"board\"[^>]*><svg");
            if (page.asks()) {
                visitor.move(seat, 0);
                visitor.await(seat, shown -> shown.isOver() || !shown.stamp().equals(page.stamp()));
            }
        });
    }

    @Test
    void classmatesPlayToTheEndWhileSomebodyWatchesAndThenReviewTheGame() {
        Seats seats = classmates("tic-tac-toe");
        Visitor onlooker = server.visitor();
        for (int move = 0; move < 7; move++) {
            (move % 2 == 0 ? ada : bo).move(move % 2 == 0 ? seats.first() : seats.second(), 0);
        }

        assertThat(onlooker.await(seats.invitation(), Answer::isOver).words())
                .contains("Ada wins!")
                .doesNotContain("Play again");
        assertThat(bo.get(seats.second() + "/review").words())
                .contains("Skill and luck", "The costliest decisions: Bo", "Best was");
        bo.post(seats.second() + "/again").isRefused(403, "Only the person who opened");
        ada.post(seats.first() + "/again").isAccepted();
        assertThat(ada.await(seats.first(), Answer::asks).words())
                .contains("Bo")
                .doesNotContain("wins!");
    }

    @Test
    void aMoveOutOfTurnASecondClickAndAChoiceThatIsNotOfferedChangeNothing() {
        Seats seats = classmates("tic-tac-toe");
        String stamp = ada.await(seats.first(), Answer::asks).stamp();
        bo.post(seats.second() + "/move", "stamp", stamp, "choice", "0").isRefused(409, "not your turn");
        ada.post(seats.first() + "/move", "stamp", stamp, "choice", "9").isRefused(409, "not one of your choices");
        ada.post(seats.first() + "/move", "stamp", stamp, "choice", "4").isAccepted();
        ada.post(seats.first() + "/move", "stamp", stamp, "choice", "4").isRefused(409, "moved on");

        assertThat(saveOf(ada, seats.first()).moves()).hasSize(1);
        server.visitor().post(seats.invitation() + "/join", "name", "Cy").isRefused(409, "Every seat has been taken");
        assertThat(bo.get(seats.invitation()).header("Location")).endsWith(seats.second());
    }

    private static Save saveOf(Visitor visitor, String seat) {
        return SaveLoader.ofText(
                        "save", visitor.get(seat + "/save").isAccepted().text(), Catalogue.discover())
                .save();
    }

    @Test
    void aGameGoesOnAfterARestartAndAClickFromBeforeItIsRefused() {
        Seats seats = classmates("tic-tac-toe");
        ada.move(seats.first(), 4);
        Answer before = bo.await(seats.second(), Answer::asks);
        server.restart();

        Visitor otherDevice = server.visitor();
        assertThat(otherDevice.await(seats.second(), Answer::asks).words()).isEqualTo(before.words());
        otherDevice
                .post(seats.second() + "/move", "stamp", before.stamp(), "choice", "0")
                .isRefused(409, "moved on");
        otherDevice.move(seats.second(), 0);
        assertThat(saveOf(otherDevice, seats.second()).moves()).hasSize(2);
    }

    @Test
    void theComputerTakesTheSeatOfSomebodyWhoHasLeftAndGivesItBack() {
        Seats seats = classmates("four-in-a-row");
        ada.move(seats.first(), 3);
        bo.await(seats.second(), Answer::asks);
        ada.post(seats.first() + "/computer", "seat", "1").isRefused(409, "cannot give that seat");
        server.skip(Duration.ofSeconds(61));
        ada.post(seats.first() + "/computer", "seat", "1").isAccepted();

        assertThat(ada.await(seats.first(), Answer::asks).words()).contains("Computer 2");
        bo.post(seats.second() + "/back").isAccepted();
        ada.move(seats.first(), 3);
        assertThat(bo.await(seats.second(), Answer::asks).words()).doesNotContain("Computer 2");
        assertThat(saveOf(bo, seats.second()).moves()).hasSize(3);
    }

    @Test
    void hintsAreExactUntilTheHostTurnsThemOff() {
        Seats seats = classmates("tic-tac-toe");
        ada.await(seats.first(), Answer::asks);
        assertThat(ada.post(seats.first() + "/hint").words()).contains("exact", "best");
        bo.post(seats.second() + "/hint").isRefused(409, "when it is your turn");
        bo.post(seats.second() + "/options", "pace", "brisk").isRefused(403, "Only the person who opened");
        ada.post(seats.first() + "/options", "pace", "brisk").isAccepted();
        ada.post(seats.first() + "/hint").isRefused(403, "turned hints off");
    }

    @Test
    void undoTakesBackAChoiceAndSkipPassesThePhase() {
        String seat = ada.open("armageddon");
        ada.post(seat + "/assistance").isAccepted();
        String first = decision(ada.await(seat, Answer::asks));
        ada.move(seat, 0);
        assertThat(decision(ada.await(seat, Answer::asks))).isNotEqualTo(first);
        ada.move(seat, "undo");
        assertThat(decision(ada.await(seat, Answer::asks))).isEqualTo(first);
        ada.move(seat, "skip");
        assertThat(decision(ada.await(seat, Answer::asks))).isNotEqualTo(first);
    }

    @Test
    void standingOrdersCanBeTakenBackAndTheGuideTurnedOff() {
        String seat = ada.open("armageddon", "guide", "on");
        assertThat(ada.await(seat, Answer::asks).text()).contains("Try this: ");
        ada.move(seat, 0);
        assertThat(ada.await(seat, Answer::asks).text()).contains("Walking: Ilsa, Tam, Hesk and Noor.");
        ada.move(seat, "undo");
        assertThat(ada.await(seat, Answer::asks).text()).contains("Add Noor", "Try this: ");
        ada.post(seat + "/assistance").isAccepted();
        assertThat(ada.await(seat, Answer::asks).text()).doesNotContain("Try this: ");
    }

    @Test
    void withoutHintsNoChoiceIsSuggested() {
        String seat = ada.open("start-of-rebellion");
        assertThat(decision(ada.await(seat, Answer::asks))).contains("class=\"usual");
        ada.post(seat + "/options", "pace", "instant").isAccepted();
        assertThat(decision(ada.await(seat, Answer::asks))).doesNotContain("class=\"usual");
    }

    private static String decision(Answer page) {
        return page.find("class=\"asking\">(.*?)</form>");
    }

    @Test
    void theFormChangesTheRulesTheSeatsAndTheDifficulty() {
        String seat = ada.open(
                "pig",
                "rule.goal",
                " 42 ",
                "rule.outcomes",
                "[{when: {any: 6},\r\n then: bust}]",
                "difficulty",
                "easy",
                "seat0",
                "computer",
                "seat1",
                "me",
                "seat2",
                "player random");
        Setup setup = SaveLoader.ofText("save", ada.get(seat + "/save").text(), Catalogue.discover())
                .setup(null);

        assertThat(Json.ofSettings(setup.rules().settings()).replaceAll("\\s", ""))
                .contains("\"goal\":42", "\"any\":6")
                .doesNotContain("wipe");
        assertThat(setup.names().all()).containsExactly("Computer", "You", "random");
        assertThat(Json.fields(setup.seats().get(0).settings())).containsEntry("threshold", 6);
    }

    @Test
    void aWrongRuleIsNamedInTheWordsOfTheForm() {
        Answer refusal = ada.tryToOpen("pig", "rule.goal", "lots");
        refusal.isRefused(400, "Check the rule goal", "whole number");
        assertThat(refusal.text()).doesNotContain("--set");
        ada.tryToOpen("pig", "seat0", "me", "seat1", "me").isRefused(400, "only one seat");
        ada.tryToOpen("pig", "seat1", "classmate").isRefused(400, "Type a name");
    }

    @Test
    void aSaveGoesFromTheConsoleToTheBrowserAndBack() throws IOException {
        Path file = home.resolve("game.json");
        Run.of(home, "h\nsave " + file + "\n", "play", "pig", "-p", "hold-at:7", "--faces", "3,4,5,5,2,2")
                .says(0, "Saved in");
        // Windows tools may save it again as UTF-16, with CRLF.
        String seat = ada.upload(
                        ("\ufeff" + Files.readString(file).replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_16LE))
                .leadsTo();
        assertThat(ada.await(seat, Answer::asks).words()).contains("You hold and bank 7", "Hold and bank 4");

        Answer download = ada.get(seat + "/save");
        assertThat(download.header("Content-Disposition")).matches(".*''pig-\\w{6}\\.json");
        Files.write(file, download.bytes());
        Run.of(home, "h\n", "play", "--load", file.toString()).says(0, "from 7 to 11");
        ada.upload("game: pig".getBytes(StandardCharsets.UTF_8)).isRefused(400, "not a Rollcall save");
    }

    @Test
    void aSaveWithMoreThanTenSeatsIsRefused() throws IOException {
        Path file = home.resolve("ten.json");
        Run.of(
                        home,
                        "",
                        Stream.concat(
                                        Stream.of(
                                                "play",
                                                "pig",
                                                "--set",
                                                "goal=10",
                                                "--seed",
                                                "1",
                                                "--record",
                                                file.toString()),
                                        Collections.nCopies(10, "--player=random").stream())
                                .toArray(String[]::new))
                .says(0, "win");
        String ten = Files.readString(file);
        String eleven = ten.replaceFirst("(?s)(\"players\": \\[)(\\s*\\{.*?\\},)(?=\\s*\\{)", "$1$2$2");
        ada.upload(ten.getBytes(StandardCharsets.UTF_8)).isAccepted();
        ada.upload(eleven.getBytes(StandardCharsets.UTF_8)).isRefused(400, "more than 10 seats");
    }

    @Test
    void aPersonHasAtMostTenUnfinishedGamesAndCanDeleteOne() {
        List<String> seats =
                Stream.generate(() -> ada.open("tic-tac-toe")).limit(10).toList();
        ada.tryToOpen("pig").isRefused(429, "10 games that are not finished");
        bo.open("pig");
        assertThat(ada.get("/").text()).contains(seats);
        ada.post(seats.get(0) + "/delete").isAccepted();
        ada.get(seats.get(0)).isRefused(404, "no such game");
        ada.open("pig");
    }
}
