package dev.rollcall.features.internal.bench;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.internal.Words;
import io.cucumber.guice.ScenarioScoped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The only place where a scenario writes. Steps choose the names of the files; a plan never does. */
@ScenarioScoped
public final class Scratch {
    private @Nullable Path folder;

    public Path file(String name) {
        try {
            if (folder == null) {
                folder = Files.createTempDirectory("rollcall-spec");
            }
            return folder.resolve(name);
        } catch (IOException e) {
            throw new RollcallException("A temporary folder cannot be made: " + Words.reason(e) + ".", e);
        }
    }

    public void clear() throws IOException {
        if (folder != null) {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }
}
