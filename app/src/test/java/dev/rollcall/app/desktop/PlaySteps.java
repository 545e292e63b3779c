package dev.rollcall.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import io.cucumber.guice.ScenarioScoped;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.awt.Cursor;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComponent;

/** Whole games, and the map's lights. */
@ScenarioScoped
public class PlaySteps {
    private static final String OVER = "Game Over";

    private int reports;

    @When("I play Pig to the end, holding at {int}")
    public void playPig(int threshold) {
        while (!awaitDialogOr(() -> Sight.button(Sight.parts(), "Hold").isPresent())
                .equals(OVER)) {
            String caption =
                    Sight.now(() -> ((AbstractButton) Sight.named("Hold").orElseThrow()).getText());
            Hands.press(Integer.parseInt(caption.replaceAll("\\D", "")) < threshold ? "R" : "H");
        }
    }

    @When("I click {string} until the game is over")
    public void repeat(String choice) {
        while (!awaitDialogOr(() -> Sight.button(Sight.parts(), choice).isPresent())
                .equals(OVER)) {
            Hands.click(choice, () -> Sight.button(Sight.parts(), choice));
        }
    }

    /** It picks at random, on the map wherever that is lit, so that every kind of decision turns up. */
    @When("I play the Star System Game to the end, with the mouse")
    public void playStarSystem() {
        Random whim = new Random(7);
        for (String dialog = awaitDecision(); !dialog.equals(OVER); dialog = awaitDecision()) {
            if (!dialog.isEmpty()) {
                readReport(dialog);
                continue;
            }
            List<JComponent> offers = Sight.now(() -> {
                List<JComponent> lit = lit().filter(
                                spot -> !spot.getToolTipText().contains("take back")
                                        && !spot.getToolTipText().contains(" or "))
                        .toList();
                return lit.isEmpty() || whim.nextInt(3) == 0 ? choices().toList() : lit;
            });
            JComponent picked = offers.get(whim.nextInt(offers.size()));
            Hands.click("a choice", () -> Optional.of(picked));
        }
    }

    @When("I skip until a dialog opens")
    public void skipToDialog() {
        while (awaitDecision().isEmpty()) {
            Hands.press(Sight.now(() -> Sight.button(Sight.parts(), "Skip").isPresent()) ? "F4" : "1");
        }
    }

    @When("I skip until the window is handed over")
    public void skipToHandOver() {
        while (Sight.await(
                        "a decision or the curtain",
                        () -> Sight.button(Sight.parts(), "Skip")
                                .or(() -> Sight.named("Show my view"))
                                .map(Sight::name))
                .equals("Skip")) {
            Hands.press("F4");
        }
    }

    private void readReport(String dialog) {
        assertThat(dialog).as("the only dialogs are the reports").contains("Interphase");
        reports++;
        Hands.click("Continue", () -> Sight.button(Sight.parts(), "Continue"));
    }

    @Then("I have read a report of each game turn")
    public void haveRead() {
        assertThat(Sight.now(Sight::everything)).contains("Final score, after turn " + reports + "\n");
    }

    @When("I click the lit {string}")
    public void clickLit(String name) {
        Hands.click(name + " to be lit", () -> Sight.button(lit(), name));
    }

    @Then("the map has {string} lit")
    public void areLit(String names) {
        awaitDecision();
        assertThat(Sight.now(() -> lit().map(Sight::name).toList()))
                .containsExactlyInAnyOrder(names.split(names.contains("|") ? "\\|" : ", "));
    }

    private static Stream<JComponent> lit() {
        return Sight.named("Map").or(() -> Sight.named("Board")).stream()
                .flatMap(Sight::partsOf)
                .filter(part -> part.isCursorSet() && part.getCursor().getType() == Cursor.HAND_CURSOR);
    }

    private static Stream<JComponent> choices() {
        return Sight.named("Decision").stream()
                .flatMap(Sight::partsOf)
                .filter(part -> part instanceof AbstractButton
                        && part.isEnabled()
                        && !Sight.name(part).isEmpty());
    }

    private static String awaitDecision() {
        return awaitDialogOr(() -> choices().findAny().isPresent());
    }

    /** Gives the dialog's title, or nothing if it is the person's move. */
    private static String awaitDialogOr(BooleanSupplier myMove) {
        return Sight.await(
                "my move",
                () -> Optional.of(Sight.dialog()).filter(title -> !title.isEmpty() || myMove.getAsBoolean()));
    }

    @Then("every choice is in view")
    public void choicesAreInView() {
        awaitDecision();
        Sight.until(
                "every choice to be wholly in sight",
                () -> choices()
                        .allMatch(choice -> choice.getVisibleRect().getSize().equals(choice.getSize())));
    }

    @Then("every choice has room for its words")
    public void choicesHaveRoom() {
        awaitDecision();
        Sight.until(
                "every choice to have its full height",
                () -> choices().allMatch(choice -> choice.getHeight() >= choice.getPreferredSize().height));
    }

    @Then("every choice has a hint")
    public void choicesHaveHints() {
        Sight.until(
                "a hint on every choice",
                () -> choices().allMatch(choice -> Sight.words(choice).matches("(?s).*Hint: .*%.*")));
    }

    @When("I click in the log")
    public void clickInTheLog() {
        Hands.click("the log", () -> Sight.named("Log"));
        Sight.until(
                "the log to have the focus",
                () -> Sight.named("Log").orElseThrow().isFocusOwner());
    }
}
