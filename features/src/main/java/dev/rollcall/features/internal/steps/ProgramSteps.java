package dev.rollcall.features.internal.steps;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.Words;
import dev.rollcall.features.internal.program.BoxCarsRules;
import dev.rollcall.features.internal.program.ProgramConversation;
import dev.rollcall.features.internal.program.ProgramUnderTest;
import io.cucumber.guice.ScenarioScoped;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import jakarta.inject.Inject;
import java.util.List;

/** Steps that run the {@code main} of a student's plain program as a conversation. */
@ScenarioScoped
public final class ProgramSteps {
    private static final int MOST_SIDES = 100;

    private final ProgramUnderTest program;
    private final ProgramConversation conversation;

    @Inject
    ProgramSteps(ProgramUnderTest program, ProgramConversation conversation) {
        this.program = program;
        this.conversation = conversation;
    }

    static int sides(int count) {
        return within(count, 2, MOST_SIDES, "The number of sides");
    }

    private static int within(int number, int least, int most, String what) {
        if (number < least || number > most) {
            throw new RollcallException(what + " must be from " + least + " to " + Words.number(most) + ".");
        }
        return number;
    }

    @Given("the program {names}")
    public void program(List<String> classNames) {
        program.name(classNames);
    }

    @Given("the program's dice have {number} sides")
    public void diceHave(int count) {
        program.useSides(sides(count));
    }

    @Given("{string} means roll and {string} means hold")
    public void rollAndHold(String roll, String hold) {
        program.answers().rollAndHold(roll, hold);
    }

    @Given("the opening question(s) is/are answered with {strings}")
    public void opening(List<String> lines) {
        program.answers().opening(lines);
    }

    @Given("a question that mentions {string} is answered with {string}")
    public void byWord(String words, String line) {
        program.answers().forQuestionsWith(words, line);
    }

    @When("the program runs")
    public void runs() {
        conversation.start();
    }

    @When("it is given the answer(s) {strings}")
    public void answer(List<String> lines) {
        lines.forEach(conversation::answer);
    }

    @Then("it prints {string}")
    public void prints(String words) {
        conversation.requirePrinted(words);
    }

    @Then("it prints the number(s) {numbers}")
    public void printsNumbers(List<Integer> numbers) {
        conversation.requireNumbers(numbers);
    }

    @Then("it asks a question")
    public void asks() {
        conversation.requireAsks();
    }

    @Then("the program has ended")
    public void hasEnded() {
        conversation.requireEnded();
    }

    @Then("it has thrown {number} dice/die")
    public void hasThrown(int count) {
        conversation.requireDice(count);
    }

    @Then("it throws the pair {number} times")
    public void throwsThePair(int times) {
        within(times, 1, BoxCarsRules.MOST_THROWS, "The number of throws");
        program.asBoxCars().throwsThePair(times);
    }

    @Then("it reports the count of double sixes")
    public void reportsDoubleSixes() {
        program.asBoxCars().reportsDoubleSixes();
    }

    @Then("it throws {number} dice/die at a time")
    public void throwsAtATime(int count) {
        within(count, 1, 2, "The number of dice");
        program.asPig().throwsAtATime(count);
    }

    @Then("it prints faces from 1 to 6")
    public void printsFaces() {
        program.asPig().printsFacesFromOneToSix();
    }

    @Then("holding banks the turn total")
    public void holdingBanks() {
        program.asPig().holdingBanks();
    }

    @Then("a 1 loses the turn")
    public void oneLosesTheTurn() {
        program.asPig().oneLosesTheTurn();
    }

    @Then("two 1s lose the score")
    public void twoOnesLoseTheScore() {
        program.asPig().twoOnesLoseTheScore();
    }

    @Then("the computer stops at {number} or more( and not before)")
    public void computerStopsAt(int limit) {
        within(limit, 10, 40, "The computer's limit");
        program.asPig().computerStopsAt(limit);
    }

    @Then("the game ends at {number}")
    public void endsAt(int goal) {
        within(goal, 50, 200, "The goal");
        program.asPig().endsAt(goal);
    }

    @Then("nonsense does not crash it")
    public void survivesNonsense() {
        program.asPig().survivesNonsense();
    }
}
