package dev.rollcall.lab.internal.check;

import dev.rollcall.core.PluginException;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.plugin.PlayerFactory;
import dev.rollcall.lab.internal.isolation.Incoming;
import dev.rollcall.lab.internal.isolation.Job;
import dev.rollcall.lab.internal.isolation.Outgoing;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The child's side of an {@link Inspection}. It is first asked to load, and then to check one subject at a time. */
final class CheckJob implements Job {
    /** Loading compiles, which is slow on a slow machine. */
    private static final Duration LONGEST_LOAD = Duration.ofSeconds(30);

    private @Nullable List<Subject> subjects;

    @Override
    public void answer(Incoming request, Outgoing reply, Steps steps) {
        Watchdog watchdog = new Watchdog(steps, PlayerFactory.USUAL_ALLOWANCE);
        try {
            if (subjects == null) {
                subjects = watchdog.watch(() -> {
                    watchdog.begin(LONGEST_LOAD, () -> "while it was being loaded.");
                    return load(request);
                });
                reply.flag(true).texts(subjects.stream().map(Subject::title).toList());
            } else {
                Report report = subjects.get(request.below(subjects.size())).examine(watchdog);
                report.write(reply.flag(true));
            }
        } catch (RollcallException e) {
            reply.flag(false)
                    .flag(e instanceof PluginException || e instanceof Watchdog.Stuck)
                    .text(Finding.thrown(e));
        }
    }

    private static List<Subject> load(Incoming request) {
        Path[] others = paths(request);
        Path[] files = paths(request);
        String words = request.text();
        Terms terms = Terms.read(request);

        // A game is tried alone first, because an older copy of it may well be among the others.
        Catalogue catalogue = Catalogue.discover();
        List<RollcallException> problems = catalogue.add(files);
        if (others.length > 0
                && (!problems.isEmpty()
                        || catalogue.ruleSets().all().stream()
                                .allMatch(entry -> entry.path().isEmpty()))) {
            catalogue = Catalogue.discover();
            catalogue.add(others);
            problems = catalogue.add(files);
        }
        Subjects found = new Subjects(catalogue, terms);
        if (files.length == 0) {
            return found.named(words);
        }
        List<Subject> subjects = new ArrayList<>(found.among(
                entry -> entry.path().filter(List.of(files)::contains).isPresent(), words));
        if (subjects.isEmpty() && problems.size() == 1) {
            throw problems.get(0);
        }
        List<Finding> faults = problems.stream()
                .map(problem -> Finding.failed("it can be loaded", Finding.thrown(problem)))
                .toList();
        if (!faults.isEmpty()) {
            subjects.add(new Subject("What was left out", watchdog -> faults));
        }
        return subjects;
    }

    private static Path[] paths(Incoming request) {
        return request.texts().stream().map(Path::of).toArray(Path[]::new);
    }
}
