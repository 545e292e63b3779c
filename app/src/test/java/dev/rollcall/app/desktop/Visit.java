package dev.rollcall.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.rollcall.app.Program;
import io.cucumber.guice.ScenarioScoped;
import io.cucumber.java.After;
import io.cucumber.java.Before;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import javax.swing.ToolTipManager;

/** The steps outside the window: starting the program, the files in its home, and the console. */
@ScenarioScoped
public class Visit {
    private final List<Throwable> uncaught = new java.util.concurrent.CopyOnWriteArrayList<>();
    private Path home;
    private Thread thread;
    private FutureTask<Program.Outcome> program;
    private String console = "";

    @Before
    public void makeHome() throws IOException {
        home = Files.createTempDirectory("rollcall-desktop");
        Files.writeString(home.resolve("desktop.properties"), "pace=instant\n");
        Thread.setDefaultUncaughtExceptionHandler((where, thrown) -> uncaught.add(thrown));
        // A tip that opened while the machine was slow could cover the next thing to click.
        ToolTipManager.sharedInstance().setEnabled(false);
    }

    @After
    public void leave() throws IOException, InterruptedException {
        if (thread != null) {
            thread.interrupt();
            thread.join();
            Sight.until("the window to close", () -> Sight.front().isEmpty());
            noGame();
        }
        MoreFiles.deleteRecursively(home, RecursiveDeleteOption.ALLOW_INSECURE);
        assertThat(uncaught).isEmpty();
    }

    @Then("no game is being played")
    public void noGame() {
        Sight.until(
                "the game to stop",
                () -> Thread.getAllStackTraces().keySet().stream()
                        .noneMatch(each -> Set.of("game", "background task").contains(each.getName())));
    }

    /** In a command, HOME stands for the Rollcall home. */
    private List<String> words(String command) {
        return Stream.of(command.split(" "))
                .skip(1)
                .map(word -> word.replace("HOME", home.toString()))
                .toList();
    }

    @Given("I run {string}")
    public void run(String command) {
        program = new FutureTask<>(() -> Program.run(home, "", words(command)));
        thread = new Thread(program, "main of the desktop");
        thread.start();
        Sight.until("the window", () -> Sight.front().isPresent() || program.isDone());
        if (program.isDone()) {
            throw new AssertionError(Sight.now(program::get));
        }
    }

    @Then("the program has ended")
    public void hasEnded() throws InterruptedException, ExecutionException {
        Sight.until("the program to end", program::isDone);
        assertThat(program.get().status()).as(program.get().printed()).isZero();
        assertThat(Sight.now(Sight::front)).isEmpty();
    }

    @When("I run {string} in the console and answer {string}")
    public void runInConsole(String command, String answers) {
        Program.Outcome outcome =
                Program.run(home, answers.replace(", ", "\n").replace("HOME", home.toString()) + "\n", words(command));
        assertThat(outcome.status()).as(outcome.printed()).isZero();
        console = outcome.printed();
    }

    @Then("the console says {string}")
    public void consoleSays(String text) {
        assertThat(console).contains(text);
    }

    @Given("the file {string} holds:")
    @Given("the file {string} holds {string}")
    public void write(String name, String text) throws IOException {
        Files.createDirectories(home.resolve(name).getParent());
        Files.writeString(
                home.resolve(name), text.replace("HOME", home.toString().replace('\\', '/')));
    }

    @Given("the example {string} is in the plug-ins folder")
    public void installExample(String name) throws IOException {
        write("plugins/" + name, Files.readString(Path.of("../examples", name)));
    }

    @Then("the file {string} says {string}")
    public void fileSays(String name, String text) {
        Path file = home.resolve(name);
        Sight.until(
                name + " to say " + text,
                () -> Files.exists(file) && Files.readString(file).contains(text));
    }

    @Then("nothing has been saved")
    public void nothingSaved() {
        assertThat(home.resolve("saves")).doesNotExist();
    }
}
