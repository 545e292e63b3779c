package dev.rollcall.classroom.shared;

import dev.rollcall.classroom.internal.sites.ShownNames;
import dev.rollcall.classroom.internal.standings.ClassPage;
import dev.rollcall.classroom.internal.standings.StandingsCsv;
import dev.rollcall.classroom.internal.standings.TeachersNotes;
import dev.rollcall.classroom.internal.standings.TournamentJson;
import dev.rollcall.core.shared.AtomicFile;
import dev.rollcall.core.shared.Json;
import dev.rollcall.core.shared.SkippedFile;
import dev.rollcall.lab.shared.Csv;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The folder that {@code --out} names. */
public record ResultsFolder(Path folder, boolean anonymous) {
    public static final String TEACHERS_FILE = "teacher.txt";

    private static final String PAGE = "report.html";
    private static final String KEY = "key.csv";
    private static final String STANDINGS = "standings.csv";
    private static final String PAIRINGS = "results.json";

    /** The files that a tournament may write, apart from the gradebook. */
    public List<Path> files() {
        return Stream.of(STANDINGS, PAIRINGS, TEACHERS_FILE, PAGE, KEY)
                .filter(name -> anonymous || !name.equals(KEY))
                .map(folder::resolve)
                .toList();
    }

    /** Makes the folder first, so that a problem with writing to it is found before a long run and not after. */
    public void make() {
        AtomicFile.makeFolderFor(folder.resolve(PAGE));
        files().forEach(AtomicFile::requireReplaceable);
    }

    /** Writes the files, and says what each is for. */
    public Map<Path, String> write(TournamentResults results, List<SkippedFile> skipped, ResultFiles files) {
        return write(results, skipped, Optional.empty(), files);
    }

    /** The same, with the course site's gradebook among the files. */
    public Map<Path, String> write(
            TournamentResults results,
            List<SkippedFile> skipped,
            Optional<Gradebook.Filled> gradebook,
            ResultFiles files) {
        Map<Path, String> written = new LinkedHashMap<>();
        gradebook
                .flatMap(filled -> files.write(folder.resolve(Gradebook.FILE), filled.csv()))
                .ifPresent(file -> written.put(file, "to import into the course site"));
        files.write(folder.resolve(STANDINGS), Csv.forFile(StandingsCsv.rows(results)))
                .ifPresent(file -> written.put(file, "for a spreadsheet"));
        files.write(
                        folder.resolve(PAIRINGS),
                        out -> writeJson(results, skipped, new OutputStreamWriter(out, StandardCharsets.UTF_8)))
                .ifPresent(file -> written.put(file, "every pairing"));
        files.write(folder.resolve(TEACHERS_FILE), TeachersNotes.of(results, skipped, gradebook))
                .ifPresent(file -> written.put(file, "errors, identical tables and unused files"));
        UnaryOperator<String> shown = shownNames(results);
        if (anonymous) {
            Map<String, String> aliases = results.aliases();
            List<List<?>> key = new ArrayList<>(List.of(List.of("name", "alias", "student", "id")));
            results.entrants()
                    .sorted(Comparator.comparing(Entrant::name))
                    .forEach(entrant -> key.add(List.of(
                            entrant.name(),
                            Objects.requireNonNull(aliases.get(entrant.name())),
                            entrant.author().name(),
                            entrant.author().id())));
            files.write(folder.resolve(KEY), Csv.forFile(key))
                    .ifPresent(file -> written.put(file, "who has which alias"));
            shown = name -> Objects.requireNonNull(aliases.get(name));
        }
        files.write(folder.resolve(PAGE), new ClassPage(results, shown).html())
                .ifPresent(file -> written.put(file, anonymous ? "to project, with aliases" : "to project"));
        return written;
    }

    /** Gives the name to show for each entrant's name: that of the student, where it is known. */
    public static UnaryOperator<String> shownNames(TournamentResults results) {
        return ShownNames.of(results.entrants().collect(Collectors.toMap(Entrant::name, Entrant::author)));
    }

    /** Writes the results as {@code results.json} holds them. For the largest class, they are over 100 MB. */
    public static void writeJson(TournamentResults results, List<SkippedFile> skipped, Writer out) throws IOException {
        Json.write(TournamentJson.of(results, skipped), out);
    }

    /** The rows of {@code standings.csv}, headings first. */
    public static List<? extends List<?>> rows(TournamentResults results) {
        return StandingsCsv.rows(results);
    }
}
