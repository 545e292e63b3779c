package dev.rollcall.console.internal.spec;

import dev.rollcall.classroom.shared.Autograder;
import dev.rollcall.classroom.shared.Marks;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.PluginPaths;
import dev.rollcall.play.shared.Save;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that write one student's results for a grading service. */
final class GraderOptions {
    private record Output(String option, Autograder service, Path file) {}

    @Option(names = "--gradescope", paramLabel = "FILE", description = "Writes the results as Gradescope reads them.")
    private @Nullable Path gradescope;

    @Option(
            names = "--classroom50",
            paramLabel = "FILE",
            description = "Writes the results as Classroom 50 reads them.")
    private @Nullable Path classroom50;

    private final long began = System.nanoTime();

    private List<Output> outputs() {
        List<Output> outputs = new ArrayList<>();
        if (gradescope != null) {
            outputs.add(new Output("--gradescope", Autograder.GRADESCOPE, gradescope));
        }
        if (classroom50 != null) {
            outputs.add(new Output("--classroom50", Autograder.CLASSROOM_50, classroom50));
        }
        return outputs;
    }

    /** {@code forAClass} says whether the command marks a whole class. */
    void check(boolean forAClass) {
        for (Output output : outputs()) {
            if (forAClass) {
                throw new RollcallException(output.option()
                        + " is for one student, and --submissions is for a class. Keep one or the other.");
            }
            if (isUsersWork(output.file())) {
                throw new RollcallException(output.option() + " would write over " + output.file()
                        + ". Name a file for the results after it, such as results.json.");
            }
        }
        if (gradescope != null && gradescope.equals(classroom50)) {
            throw new RollcallException("--gradescope and --classroom50 name the same file. Give each its own.");
        }
    }

    private static boolean isUsersWork(Path file) {
        return PluginPaths.pathIn(file.toString()).isPresent()
                || file.toString().matches("(?is).*\\.(feature|ya?ml|zip)")
                || Save.isMeantBy(file);
    }

    void begin() {
        outputs().forEach(output -> output.service().begin(output.file()));
    }

    void refuse(String reason) {
        outputs().forEach(output -> output.service().refuse(output.file(), reason));
    }

    void finish(Marks marks) {
        Duration taken = Duration.ofNanos(System.nanoTime() - began);
        outputs().forEach(output -> output.service().finish(output.file(), marks, taken));
    }
}
