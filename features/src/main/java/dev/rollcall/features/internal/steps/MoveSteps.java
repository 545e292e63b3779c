package dev.rollcall.features.internal.steps;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.internal.Abilities;
import dev.rollcall.core.internal.Values;
import dev.rollcall.core.internal.Words;
import dev.rollcall.core.match.Match;
import dev.rollcall.features.internal.bench.Actions;
import dev.rollcall.features.internal.bench.Expect;
import dev.rollcall.features.internal.bench.Person;
import dev.rollcall.features.internal.bench.Script;
import dev.rollcall.features.internal.bench.Tabletop;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;

/** Scripted dice and choices. A move made here goes through the match loop like any other. */
public final class MoveSteps {
    private final Tabletop table;
    private final Script script;
    private final Person person;

    @Inject
    MoveSteps(Tabletop table, Script script, Person person) {
        this.table = table;
        this.script = script;
        this.person = person;
    }

    @Given("the dice will show {numbers}")
    public void diceWillShow(List<Integer> faces) {
        script.add(faces);
    }

    @Given("the dice are left to chance")
    public void leftToChance() {
        script.release();
    }

    @Given("the person will answer {strings}")
    public void personWillAnswer(List<String> answers) {
        person.willAnswer(answers);
    }

    @When("{string} choose(s) {string}")
    public void chooses(String name, String action) {
        move(table.awaiting(name), action);
    }

    @When("{string} choose(s) {string} and throw(s) {numbers}")
    public void choosesAndThrows(String name, String action, List<Integer> faces) {
        Match<?, ?, ?> match = table.awaiting(name);
        script.add(faces);
        move(match, action);
        allFacesUsed();
    }

    @When("{string} throw(s) {numbers}")
    public void throwsFaces(String name, List<Integer> faces) {
        choosesAndThrows(name, obviousAction(table.awaiting(name)), faces);
    }

    @When("{string} hold(s)")
    public void holds(String name) {
        chooses(name, "hold");
    }

    @When("{seat} play(s) a turn")
    public void playsATurn(String name) {
        Match<?, ?, ?> match = table.awaiting(name);
        int seat = match.seatToMove();
        while (!match.isOver() && match.seatToMove() == seat) {
            decideAndMove(match);
        }
    }

    @When("{number} move(s) is/are played")
    public void movesArePlayed(int moves) {
        for (int made = 0; made < moves; made++) {
            Expect.that(!table.match().isOver(), "The game is over after " + Words.count(made, "move") + ".");
            decideAndMove(table.match());
        }
    }

    @When("the game is played to the end")
    public void playedToTheEnd() {
        table.match().play();
    }

    @Then("playing on is refused with {string}")
    public void playingOnIsRefused(String words) {
        Expect.refusal(words, this::playedToTheEnd);
    }

    @Then("every listed face has been thrown")
    public void allFacesUsed() {
        Expect.equal("The faces left unthrown", List.of(), script.unused());
    }

    @Then("the person has been asked {number} time(s)")
    public void personWasAsked(int times) {
        Expect.equal("The number of questions", times, person.timesAsked());
    }

    private static <S, V, A> void move(Match<S, V, A> match, String action) {
        match.move(Actions.named(action, match.legalActions()));
    }

    private static <S, V, A> void decideAndMove(Match<S, V, A> match) {
        match.move(match.decide());
    }

    /** The only legal action, or the one that an empty line at the prompt would pick. */
    private static <S, V, A> String obviousAction(Match<S, V, A> match) {
        List<A> legal = match.legalActions();
        Optional<A> obvious = legal.size() == 1
                ? Optional.of(legal.get(0))
                : Abilities.presenting(match.lineup().rules()).defaultAction(match.view(match.seatToMove()));
        return Values.name(obvious.orElseThrow(() -> new RollcallException(
                "There is a choice here. Write: chooses \"" + Values.name(legal.get(0)) + "\" and throws ...")));
    }
}
