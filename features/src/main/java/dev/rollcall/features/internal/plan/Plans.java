package dev.rollcall.features.internal.plan;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.Documents;
import dev.rollcall.core.shared.Place;
import dev.rollcall.core.shared.PluginPaths;
import dev.rollcall.core.shared.Words;
import io.cucumber.core.feature.FeatureParser;
import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.gherkin.FeatureParserException;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.StepType;
import io.cucumber.core.gherkin.messages.GherkinMessagesFeatureParser;
import io.cucumber.core.resource.ResourceScanner;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads feature files into scenarios. */
public final class Plans {
    private static final int MAX_MEGABYTES = 1;
    private static final int MAX_LINES = 20_000;
    private static final int MAX_SCENARIOS = 5_000;

    private static final String BUILT_IN = "dev.rollcall.features.plans";
    private static final Pattern COMPLAINT = Pattern.compile("(?m)^\\((\\d+):\\d+\\): (.*)$");

    private Plans() {}

    /** The plans that the jar carries, in the order of their file names. */
    public static List<FeatureScenario> builtIn() {
        return new ResourceScanner<>(
                        Plans.class::getClassLoader,
                        Plans::isFeature,
                        new FeatureParser(UUID::randomUUID)::parseResource)
                .scanForResourcesInPackage(BUILT_IN, any -> true).stream()
                        .sorted(Comparator.comparing(Feature::getUri))
                        .flatMap(feature -> scenarios(
                                feature,
                                feature.getUri().toString().replaceFirst(".*/plans/", ""),
                                Path.of(""),
                                step -> false))
                        .toList();
    }

    /** The scenarios of these files, and of the feature files in these folders. */
    public static List<FeatureScenario> read(List<Path> paths, StepList steps) {
        List<FeatureScenario> scenarios = new ArrayList<>();
        for (Path file :
                paths.stream().flatMap(path -> files(path).stream()).distinct().toList()) {
            scenarios(proofread(file, steps), file.toString(), file.resolveSibling(""), steps::checks)
                    .forEach(scenarios::add);
            if (scenarios.size() > MAX_SCENARIOS) {
                throw Place.of(file.toString())
                        .error("This makes more than " + Words.count(MAX_SCENARIOS, "scenario") + ", the limit.");
            }
        }
        Predicate<FeatureScenario> ignored = FeatureScenario::isIgnored;
        if (scenarios.stream().allMatch(ignored)) {
            throw scenarios
                    .get(0)
                    .place()
                    .error("Every scenario is left out by a tag such as @ignore, so there is nothing to run.");
        }
        return Stream.concat(
                        distinctlyNamed(
                                scenarios.stream().filter(ignored.negate()).toList())
                                .stream(),
                        scenarios.stream().filter(ignored))
                .toList();
    }

    private static List<Path> files(Path path) {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        try (Stream<Path> inside = Files.walk(path)) {
            List<Path> files = inside.filter(Plans::isFeature).sorted().toList();
            if (files.isEmpty()) {
                throw new RollcallException(path + " holds no .feature file. To mark a folder of players, name a"
                        + " rubric and put the folder after --submissions.");
            }
            return files;
        } catch (IOException e) {
            throw new RollcallException(path + " cannot be read: " + Words.reason(e) + ".", e);
        }
    }

    private static boolean isFeature(Path file) {
        return String.valueOf(file.getFileName()).matches("(?i)[^.].*\\.feature");
    }

    private static Feature proofread(Path file, StepList steps) {
        if (PluginPaths.namesCode(file.toString())) {
            throw new RollcallException(file + " is code, not a feature file. Put a player after -p.");
        }
        String text = plain(Documents.read(file, MAX_MEGABYTES, "a feature file"));
        if (text.lines().count() > MAX_LINES) {
            throw Place.of(file.toString())
                    .error("This has more than " + Words.count(MAX_LINES, "line") + ", the limit for a feature file.");
        }
        StepLimit.check(text, file.toString());
        try {
            Feature feature = parse(file, text);
            new FeatureProofreader(file.toString(), feature, steps).run();
            return feature;
        } catch (RollcallException slip) {
            // Gherkin takes such a heading for a description, and so complains about some later line.
            throw Keywords.of(text).spaceBeforeColon(text, file.toString()).orElse(slip);
        }
    }

    private static Feature parse(Path file, String text) {
        try {
            return new GherkinMessagesFeatureParser()
                    .parse(
                            URI.create("classpath:rubric.feature"),
                            new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)),
                            UUID::randomUUID)
                    .filter(feature -> !feature.getPickles().isEmpty()
                            || !feature.elements().isEmpty())
                    .orElseThrow(() -> FeatureProofreader.noScenarios(file.toString()));
        } catch (FeatureParserException e) {
            throw complaint(file, text, e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Undoes what a word processor or a web page does to quotes, spaces and line ends. */
    private static String plain(String text) {
        return text.replaceAll("[\u201c\u201d\u201e\u00ab\u00bb]", "\"")
                .replaceAll("[\u2018\u2019]", "'")
                .replaceAll("[\\u00ad\\u200b\\u200e\\u200f\\u2060\\ufeff]", "")
                .replaceAll("\r\n?", "\n")
                .replaceAll("[\\h&&[^\t]]", " ");
    }

    private static RollcallException complaint(Path file, String text, FeatureParserException failure) {
        Matcher first = COMPLAINT.matcher(String.valueOf(failure.getMessage()));
        if (!first.find()) {
            return new RollcallException(file + ": This is not a feature file. " + failure.getMessage(), failure);
        }
        int line = (int) Math.min(Integer.parseInt(first.group(1)), text.lines().count());
        String written = text.lines().skip(Math.max(line - 1, 0)).findFirst().orElse("");
        return new Place(file.toString(), line, true)
                .error(Keywords.of(text)
                        .listMarkIn(written.strip())
                        .orElseGet(() -> inPlainWords(first.group(2), written.strip())));
    }

    private static String inPlainWords(String complaint, String written) {
        if (complaint.startsWith("unexpected end of file")) {
            return "The file ends too soon. "
                    + (complaint.contains("#DocStringSeparator")
                            ? "A \"\"\" has no partner to close it."
                            : "A tag needs a scenario after it.");
        }
        if (complaint.startsWith("inconsistent cell count")) {
            return "This row has more or fewer cells than the first row of its table. Check that each row begins and ends with |.";
        }
        if (!complaint.startsWith("expected:")) {
            return "Gherkin cannot read this line: " + complaint + ".";
        }
        return Words.quote(written) + " cannot stand here. "
                + (complaint.contains("#FeatureLine")
                        ? "A feature file begins with a line such as: Feature: My rubric"
                        : "A step begins with Given, When, Then, And or But, and a scenario with Scenario: and its"
                                + " name. Mind the capitals, and put # before a comment.");
    }

    private static Stream<FeatureScenario> scenarios(
            Feature feature, String source, Path folder, Predicate<String> isACheck) {
        Map<Integer, String> hints = Hints.in(feature);
        return feature.getPickles().stream()
                .map(pickle -> new FeatureScenario(
                        feature.getName().orElse(source),
                        nameOf(pickle),
                        new Place(source, pickle.getLocation().getLine(), true),
                        folder,
                        PointsTags.of(pickle.getTags()),
                        Optional.ofNullable(
                                hints.get(pickle.getScenarioLocation().getLine())),
                        checks(pickle, isACheck),
                        pickle));
    }

    /** The keywords are interchangeable, so a step that checks counts under any of them. */
    private static boolean checks(Pickle pickle, Predicate<String> isACheck) {
        return pickle.getSteps().stream()
                .filter(step -> step.getLine() > pickle.getScenarioLocation().getLine())
                .anyMatch(step -> step.getType() == StepType.THEN || isACheck.test(step.getText()));
    }

    private static String nameOf(Pickle pickle) {
        return pickle.getName().isBlank() ? "Line " + pickle.getLocation().getLine() : pickle.getName();
    }

    private static List<FeatureScenario> distinctlyNamed(List<FeatureScenario> scenarios) {
        Map<String, Long> uses =
                scenarios.stream().collect(Collectors.groupingBy(FeatureScenario::name, Collectors.counting()));
        Map<String, Integer> seen = new HashMap<>();
        return scenarios.stream()
                .map(each -> uses.getOrDefault(each.name(), 1L) == 1
                        ? each
                        : each.named(each.name() + " #" + seen.merge(each.name(), 1, Integer::sum)))
                .toList();
    }
}
