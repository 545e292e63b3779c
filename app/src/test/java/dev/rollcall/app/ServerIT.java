package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.play.shared.SaveLoader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar as a server, in a process of its own. */
class ServerIT {
    @TempDir
    Path home;

    private Process process;
    private String url;
    private String teacher;

    private void start() throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                        Run.JAVA,
                        "-Xmx128m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-jar",
                        "target/rollcall.jar",
                        "serve",
                        "--port",
                        "0",
                        "--format",
                        "json")
                .redirectError(ProcessBuilder.Redirect.appendTo(
                        home.resolve("errors.txt").toFile()));
        builder.environment().put("ROLLCALL_HOME", home.toString());
        process = builder.start();
        JsonNode ready = new ObjectMapper().readTree(process.inputReader().readLine());
        url = ready.get("url").asText();
        teacher = URI.create(ready.get("teacherUrl").asText()).getPath();
    }

    @AfterEach
    void stop() {
        process.destroy();
        process.onExit().join();
        assertThat(home.resolve("errors.txt")).content().isEmpty();
    }

    @Test
    void aSecondServerIsRefusedTheSameDataOrTheSamePort() throws IOException, InterruptedException {
        start();
        Run.packaged("128m", home, "serve", "--port", "0").isRefusedWith("Another Rollcall server is using");
        Run.packaged(
                        "128m",
                        home,
                        "serve",
                        "--port",
                        String.valueOf(URI.create(url).getPort()),
                        "--data",
                        home.resolve("other").toString())
                .isRefusedWith("Choose another with --port");
        Visitor visitor = new Visitor(url);
        String assets = visitor.get("/").find("(/assets/\\w+/)");
        Stream.of("site.js", "editor.js", "editor.css", "bold.otf")
                .forEach(name -> visitor.get(assets + name).isAccepted());
    }

    /** What the server has acknowledged to one busy student. */
    private static final class Acknowledged {
        int moves;
        int drafts;
        int submissions;
    }

    @Tag("slow")
    @Test
    void whatWasAcknowledgedSurvivesAKill() throws IOException {
        start();
        Visitor first = new Visitor(url);
        String firstTeacher = teacher;
        String seat = first.open("pig", "rule.goal", "100000");
        String editor = first.post(Visitor.tableOf(first.openContest(teacher, "pig")) + "/join", "name", "Ada")
                .leadsTo();
        Random random = new Random(1);
        Acknowledged done = new Acknowledged();
        for (int kill = 0; kill < Integer.getInteger("kills", 2); kill++) {
            Visitor visitor = new Visitor(url);
            Semaphore steps = new Semaphore(0);
            CompletableFuture<Void> working =
                    CompletableFuture.runAsync(() -> workUntilKilled(visitor, seat, editor, done, steps));
            assertThat(Uninterruptibles.tryAcquireUninterruptibly(steps, 2, Duration.ofMinutes(2)))
                    .as("%s", working)
                    .isTrue();
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(random.nextInt(150)));
            process.destroyForcibly().onExit().join();
            working.join();

            start();
            Acknowledged stored = stored(new Visitor(url), seat, editor);
            // The one request that was under way may have been stored without an answer.
            assertThat(stored.moves).isBetween(done.moves, done.moves + 1);
            assertThat(stored.drafts).isBetween(done.drafts, done.drafts + 1);
            assertThat(stored.submissions).isBetween(done.submissions, done.submissions + 1);
            done.moves = stored.moves;
            done.drafts = stored.drafts;
            done.submissions = stored.submissions;
            assertThat(teacher).isEqualTo(firstTeacher);
        }
    }

    private static void workUntilKilled(
            Visitor visitor, String seat, String editor, Acknowledged done, Semaphore steps) {
        try {
            for (int step = 0; ; step++) {
                visitor.move(seat, step % 2);
                done.moves++;
                visitor.post(
                                editor + (step == 1 ? "/submit" : "/draft"),
                                "language",
                                "java",
                                "revision",
                                "0",
                                "source",
                                "draft " + (done.drafts + 1))
                        .isAccepted();
                done.drafts++;
                done.submissions += step == 1 ? 1 : 0;
                steps.release();
            }
        } catch (UncheckedIOException killed) {
            // That is how this ends.
        }
    }

    private static Acknowledged stored(Visitor visitor, String seat, String editor) {
        Acknowledged stored = new Acknowledged();
        SaveLoader loader = SaveLoader.ofText(
                "save", visitor.get(seat + "/save").isAccepted().text(), Catalogue.discover());
        stored.moves = (int) loader.replay(loader.setup(null).lineup()).history().stream()
                .filter(move -> move.seat() == 0 && move.wasChosen())
                .count();
        Visitor.Answer page = visitor.get(editor);
        stored.drafts = Integer.parseInt(page.find("draft (\\d+)</textarea>"));
        stored.submissions = Integer.parseInt(page.find("Submission (\\d+)"));
        return stored;
    }
}
