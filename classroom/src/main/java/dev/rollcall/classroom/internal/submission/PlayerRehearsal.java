package dev.rollcall.classroom.internal.submission;

import dev.rollcall.classroom.shared.Submissions;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.ScratchFolder;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.sandbox.shared.ClassArchive;
import dev.rollcall.sandbox.shared.MessageWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * Makes the children of players start sooner, by giving {@link ClassArchive} a player of Rollcall's own to rehearse with.
 * Keep it open until the next player's child has started.
 */
public final class PlayerRehearsal implements AutoCloseable {
    private static final String STAND_IN = """
            public class StandIn implements dev.rollcall.core.Player<Object, Object> {
                public Object choose(Object view, java.util.List<Object> legal) {
                    return legal.get(0);
                }
            }
            """;

    private final Setup setup;
    private final SubmissionCompiler compiler;
    private final ScratchFolder scratch = new ScratchFolder();
    private final Submissions submissions = new Submissions();

    public PlayerRehearsal(Setup setup, SubmissionCompiler compiler) {
        this.setup = setup;
        this.compiler = compiler;
    }

    /** {@code withTable} says whether the children will make tables. */
    public void arrange(boolean withTable) {
        try {
            Path source = Files.writeString(scratch.folder().resolve("StandIn.java"), STAND_IN);
            MessageWriter loading = PlayerJob.loading(compiler.compile(submissions.addFile(source)), setup);
            ClassArchive.rehearse(
                    PlayerJob.class,
                    withTable ? List.of(loading, Tabulation.request(Duration.ofSeconds(1))) : List.of(loading));
        } catch (IOException | RollcallException e) {
            // This Java may have no compiler. The children work without an archive, and only start more slowly.
        }
    }

    @Override
    public void close() {
        submissions.close();
        scratch.close();
    }
}
