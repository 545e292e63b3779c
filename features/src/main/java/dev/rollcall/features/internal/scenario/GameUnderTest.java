package dev.rollcall.features.internal.scenario;

import dev.rollcall.classroom.shared.SubmittedGame;
import dev.rollcall.core.Dice;
import dev.rollcall.core.Names;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.match.Cup;
import dev.rollcall.core.match.Lineup;
import dev.rollcall.core.match.Match;
import dev.rollcall.core.shared.Contestant;
import dev.rollcall.core.shared.GameRequest;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.UserPaths;
import dev.rollcall.core.shared.Words;
import dev.rollcall.core.steps.Expect;
import dev.rollcall.core.steps.UnmetExpectation;
import dev.rollcall.features.internal.judging.AnswerMemory;
import dev.rollcall.play.shared.SaveLoader;
import io.cucumber.guice.ScenarioScoped;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The game of one scenario. It is described by the first steps, and starts when a step first needs a position. */
@ScenarioScoped
public final class GameUnderTest {
    private final RunSettings runSettings;
    private final ScriptedFaces script;
    private final PlayerUnderTest playerUnderTest;
    private final AnswerMemory memory;
    private final ScriptedPerson person;
    private final Drafts drafts;
    private Path folder = Path.of("");
    private @Nullable GameRequest request;
    private @Nullable Setup setup;
    private @Nullable Match<?, ?, ?> match;

    /** The student's game, if it is the scenario's game. There is then no {@link Setup} in this JVM. */
    private @Nullable SubmittedMatch submitted;

    /** The student's work, if its dice are the game's dice. */
    private @Nullable SubmittedGame submittedDice;

    @Inject
    GameUnderTest(
            RunSettings runSettings,
            ScriptedFaces script,
            PlayerUnderTest playerUnderTest,
            AnswerMemory memory,
            ScriptedPerson person) {
        this.person = person;
        this.runSettings = runSettings;
        this.script = script;
        this.playerUnderTest = playerUnderTest;
        this.memory = memory;
        this.drafts = new Drafts(runSettings.catalogue());
    }

    /** Sets the folder of the feature file. Game files that it names are looked for there. */
    public void lookIn(Path beside) {
        folder = beside;
    }

    /** Starts again with a new game: a preset, a rule set or a game file. */
    public void choose(String game) {
        restart(requestFor(game), null);
    }

    /** Starts again with the student's game. */
    public void chooseSubmitted() {
        restart(
                new GameRequest("the submitted game", GameRequest.Purpose.PLAY)
                        .playersById()
                        .seed(runSettings.seed()),
                new SubmittedMatch(work(), runSettings.catalogue(), person));
    }

    private void restart(GameRequest chosen, @Nullable SubmittedMatch students) {
        request = chosen;
        submitted = students;
        setup = null;
        match = null;
        drafts.clear();
    }

    /** A new request for a game that a step names. */
    public GameRequest requestFor(String game) {
        boolean isId = runSettings.catalogue().preset(game).isPresent()
                || !RunSettings.byId(game).matches("(?s).*[./\\\\].*");
        String found = isId ? game : folder.resolve(UserPaths.of(game)).toString();
        return new GameRequest(RunSettings.byId(found), GameRequest.Purpose.PLAY)
                .playersById()
                .seed(runSettings.seed());
    }

    /** The student's work as a game or dice. */
    public SubmittedGame work() {
        return playerUnderTest.work().game(runSettings.catalogue());
    }

    /** Whether the game is the student's. */
    public boolean isSubmitted() {
        return submitted != null;
    }

    /** Chooses whether the game throws the student's dice in place of its own. */
    public void useSubmittedDice(boolean used) {
        requireNotBegun();
        submittedDice = used ? work() : null;
    }

    /** Whether the student's rules or dice decide how the game goes, so that a surprise is not the scenario's fault. */
    public boolean dependsOnSubmittedWork() {
        return submitted != null || submittedDice != null;
    }

    /** Refuses a step that would use the game's own dice while the scenario says that it has the student's. */
    public void requireOwnDice() {
        if (submittedDice != null) {
            throw new RollcallException(
                    "This step cannot be used with the submitted dice. Put it in a scenario without them.");
        }
    }

    /** A copy of the request so far, if a game has been chosen. */
    public Optional<GameRequest> asked() {
        return Optional.ofNullable(request).map(GameRequest::copy);
    }

    /** The game as asked for so far, for a step that changes it. */
    public GameRequest request() {
        requireNotBegun();
        setup = null;
        Optional.ofNullable(submitted).ifPresent(SubmittedMatch::reset);
        return chosen();
    }

    /** Notes that a step has passed. */
    public void passed(String step) {
        if (request != null && match == null && submitted == null) {
            drafts.add(step, request);
        }
    }

    /** Finds the earlier step that caused this set-up failure, which shows only when the game is first needed. */
    public Optional<String> stepThatCaused(RollcallException failure) {
        return drafts.stepThatCaused(failure);
    }

    void requireNotBegun() {
        if (match != null) {
            throw new RollcallException("The game has begun. Move this step above the first move.");
        }
    }

    private GameRequest chosen() {
        if (request == null) {
            throw new RollcallException("No game has been chosen. Begin with a step such as: Given the game \"pig\"");
        }
        return request;
    }

    /** Makes the game, or throws the reason why it cannot be made. A student's game is refused like any other. */
    public void tryToMake() {
        if (submitted == null) {
            setup();
        } else {
            submitted.tryToOpen(chosen());
        }
    }

    /** The student's game, with the choices of the scenario so far. It is empty for any other game. */
    public Optional<SubmittedGame.Session> session() {
        return Optional.ofNullable(submitted).map(students -> students.open(chosen()));
    }

    /** The game, for a step that needs its real rules in this JVM. */
    public Setup setup() {
        requireNotSubmitted();
        if (setup == null) {
            Setup asked = memory.recognise(chosen().resolve(runSettings.catalogue()));
            List<Contestant> seats = new ArrayList<>(asked.seats());
            playerUnderTest
                    .seat()
                    .filter(seat -> seat < seats.size())
                    .ifPresent(seat -> seats.set(seat, seats.get(seat).named(PlayerUnderTest.NAME)));
            setup = asked.withSeats(seats);
        }
        return setup;
    }

    void requireNotSubmitted() {
        if (submitted != null) {
            throw new RollcallException("This step cannot be used with the submitted game, whose positions only the"
                    + " student's code understands. Reach a position by scripting its moves, and test \"the player\" and"
                    + " saves in a scenario with a game of your own.");
        }
    }

    /** The game as it stands. The first call starts it. */
    public Match<?, ?, ?> match() {
        if (match == null) {
            SubmittedMatch students = submitted;
            GameRequest asked = chosen();
            match = students == null
                    ? lineup(setup()).start(setup().seed())
                    : students.lineup(asked)
                            .dice(
                                    "of the submitted game",
                                    cup -> script.beforeInSubmittedGame(dice(cup, own -> students.dice(asked, own))))
                            .start(asked.choices().seed().orElseThrow());
        }
        return match;
    }

    private Dice dice(Cup cup, Function<Cup, Dice> own) {
        return submittedDice == null ? own.apply(cup) : new CountedDice(submittedDice.dice(cup));
    }

    /** What the seats are called. */
    public Names names() {
        return submitted == null ? setup().names() : submitted.lineup(chosen()).names();
    }

    public RuleSet<?, ?, ?> rules() {
        return submitted == null
                ? setup().ruleSet()
                : submitted.lineup(chosen()).rules();
    }

    /** Starts the game with these rules in place of its own. */
    void beginWith(RuleSet<?, ?, ?> staged) {
        requireNotBegun();
        match = lineup(setup(), staged).start(setup().seed());
    }

    /** Goes on with a saved game in place of this one. */
    public void load(SaveLoader loader) {
        Setup saved = loader.setup(null);
        match = loader.replay(lineup(saved));
        setup = saved;
    }

    private Lineup<?, ?, ?> lineup(Setup game) {
        return lineup(game, game.ruleSet());
    }

    private <S, V, A> Lineup<S, V, A> lineup(Setup game, RuleSet<S, V, A> rules) {
        return game.lineup(
                        rules,
                        seat -> playerUnderTest.seat().equals(Optional.of(seat))
                                ? playerUnderTest.get().side(game)::create
                                : game.seats().get(seat)::create)
                .dice(game.dice().entry().toString(), cup -> script.before(dice(cup, game.dice()::create)));
    }

    /** The seat with this name. */
    public int seat(String name) {
        List<String> names = names().all();
        if (name.equals(PlayerUnderTest.NAME) && playerUnderTest.seat().isEmpty()) {
            throw new RollcallException("The player has no seat. Add a step such as: Given the player goes first");
        }
        return IntStream.range(0, names.size())
                .filter(seat -> Words.same(names.get(seat), name))
                .findFirst()
                .orElseThrow(() -> wrongSeats(
                        "Nobody called " + Words.quote(name) + " is playing. " + Words.suggest(name, names)));
    }

    /** A fault in who is seated. It is the scenario's, unless the student's game has chosen some of the seats. */
    public RollcallException wrongSeats(String message) {
        return submitted != null
                        && chosen().choices().players().size() != names().all().size()
                ? new UnmetExpectation(message)
                : new RollcallException(message);
    }

    /** The match, which must be waiting for this seat's move. */
    public Match<?, ?, ?> awaiting(String name) {
        int seat = seat(name);
        Expect.that(!match().isOver(), name + " should be to move, but the game is over.");
        Names names = names();
        Expect.equal("The player to move", names.name(seat), names.name(match().seatToMove()));
        return match();
    }
}
