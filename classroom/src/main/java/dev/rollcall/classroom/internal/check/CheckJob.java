package dev.rollcall.classroom.internal.check;

import dev.rollcall.core.PluginException;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.plugin.Entry;
import dev.rollcall.core.plugin.PlayerFactory;
import dev.rollcall.lab.shared.CheckReport;
import dev.rollcall.lab.shared.CheckTerms;
import dev.rollcall.lab.shared.Deadline;
import dev.rollcall.lab.shared.Finding;
import dev.rollcall.lab.shared.PluginCheck;
import dev.rollcall.lab.shared.PluginChecks;
import dev.rollcall.sandbox.shared.Job;
import dev.rollcall.sandbox.shared.MessageReader;
import dev.rollcall.sandbox.shared.MessageWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The child JVM's side of an {@code IsolatedCheck}. It first loads the code, and then checks one plug-in at a time. */
public final class CheckJob implements Job {
    /** Loading includes compiling, which can take a long time on a slow machine. */
    private static final Duration LONGEST_LOAD = Duration.ofSeconds(30);

    /** The files to check, and the catalogue that they have been loaded into. */
    private record Loaded(List<Path> files, Catalogue catalogue, List<RollcallException> problems) {
        /** A game is first loaded alone, because the other files may include an older copy of it. */
        static Loaded of(Path[] files, Path[] others) {
            Catalogue catalogue = Catalogue.discover();
            List<RollcallException> problems = catalogue.add(files);
            if (others.length > 0
                    && (!problems.isEmpty()
                            || catalogue.ruleSets().all().stream()
                                    .allMatch(entry -> entry.path().isEmpty()))) {
                catalogue = Catalogue.discover();
                catalogue.add(Arrays.stream(others)
                        .filter(other -> !Files.isDirectory(other))
                        .toArray(Path[]::new));
                Arrays.stream(others).filter(Files::isDirectory).forEach(catalogue::addAsOne);
                problems = catalogue.add(files);
            }
            return new Loaded(List.of(files), catalogue, problems);
        }

        boolean holds(Entry<?> entry) {
            return entry.path().filter(files::contains).isPresent();
        }

        long plugins() {
            return Stream.of(catalogue.ruleSets(), catalogue.players(), catalogue.dice())
                    .flatMap(shelf -> shelf.all().stream())
                    .filter(this::holds)
                    .count();
        }
    }

    private @Nullable List<PluginCheck> subjects;

    @Override
    public void answer(MessageReader request, MessageWriter reply, Steps steps) {
        Deadline deadline = new Deadline(steps::begin, PlayerFactory.USUAL_ALLOWANCE);
        try {
            if (subjects == null) {
                subjects = PluginCheck.await(deadline, () -> {
                    deadline.begin(LONGEST_LOAD, () -> "while it was being compiled and loaded.");
                    return load(request);
                });
                reply.flag(true).texts(subjects.stream().map(PluginCheck::title).toList());
            } else {
                CheckReport report =
                        subjects.get(request.below(subjects.size())).examine(deadline);
                CheckMessages.write(report, reply.flag(true));
            }
        } catch (RollcallException e) {
            reply.flag(false)
                    .flag(e instanceof PluginException || e instanceof Deadline.Missed)
                    .text(Finding.thrown(e));
        }
    }

    private static List<PluginCheck> load(MessageReader request) {
        Path[] others = paths(request);
        Path[] files = paths(request);
        Path[] whole = paths(request);
        String words = request.text();
        CheckTerms terms = CheckMessages.readTerms(request);

        Loaded loaded = Loaded.of(files, others);
        if (whole.length > 0 && loaded.plugins() < 2) {
            Loaded together = Loaded.of(whole, others);
            loaded = together.plugins() == 1 || loaded.plugins() == 0 ? together : loaded;
        }
        List<RollcallException> problems = loaded.problems();
        PluginChecks found = new PluginChecks(loaded.catalogue(), terms);
        if (loaded.files().isEmpty()) {
            return found.named(words);
        }
        List<PluginCheck> subjects = new ArrayList<>(found.among(loaded::holds, words));
        if (subjects.isEmpty() && problems.size() == 1) {
            throw problems.get(0);
        }
        List<Finding> faults = problems.stream()
                .map(problem -> Finding.failed("it can be loaded", Finding.thrown(problem)))
                .toList();
        if (!faults.isEmpty()) {
            subjects.add(new PluginCheck("What was left out", deadline -> faults));
        }
        return subjects;
    }

    private static Path[] paths(MessageReader request) {
        return request.texts().stream().map(Path::of).toArray(Path[]::new);
    }
}
