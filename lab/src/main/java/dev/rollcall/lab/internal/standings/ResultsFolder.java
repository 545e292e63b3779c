package dev.rollcall.lab.internal.standings;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.internal.save.AtomicFile;
import dev.rollcall.core.internal.settings.Json;
import dev.rollcall.lab.internal.report.Csv;
import dev.rollcall.lab.internal.submission.Skipped;
import dev.rollcall.lab.internal.tournament.Results;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** The folder that {@code --out} names. */
public record ResultsFolder(Path folder, boolean anonymous) {
    public static final String TEACHERS_FILE = "teacher.txt";

    private static final String PAGE = "report.html";
    private static final String KEY = "key.csv";

    /** Makes the folder, so that a long run does not end by finding that it cannot be written. */
    public void make() {
        AtomicFile.makeFolderFor(folder.resolve(PAGE));
        if (!Files.isWritable(folder)) {
            throw new RollcallException(folder + " cannot be written: permission is denied.");
        }
    }

    /** Writes the files, and says what each is for. */
    public Map<Path, String> write(Results results, List<Skipped> skipped) {
        Map<Path, String> written = new LinkedHashMap<>();
        UnaryOperator<String> shown = UnaryOperator.identity();
        written.put(write("standings.csv", Csv.forFile(Gradebook.rows(results))), "for a gradebook");
        written.put(write("results.json", Json.of(Figures.of(results, skipped))), "every pairing");
        written.put(
                write(TEACHERS_FILE, TeachersNotes.of(results, skipped)), "errors, identical tables and unused files");
        if (anonymous) {
            Map<String, String> aliases =
                    Aliases.of(results.entrants(), results.tournament().setup().seed());
            List<List<String>> key = new ArrayList<>(List.of(List.of("name", "alias")));
            aliases.forEach((name, alias) -> key.add(List.of(name, alias)));
            written.put(write(KEY, Csv.forFile(key)), "who has which alias");
            shown = name -> Objects.requireNonNull(aliases.get(name));
        }
        written.put(
                write(PAGE, new ClassPage(results, shown).html()),
                anonymous ? "to project, with aliases" : "to project");
        return written;
    }

    private Path write(String name, String text) {
        Path file = folder.resolve(name);
        AtomicFile.write(file, text);
        return file;
    }
}
