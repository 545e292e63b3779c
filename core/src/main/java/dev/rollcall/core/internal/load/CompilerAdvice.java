package dev.rollcall.core.internal.load;

import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.shared.PluginCode;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells a beginner which line to add or change. It reads a game's starter code to see how to declare a player. */
record CompilerAdvice(Catalogue catalogue) {
    private static final Pattern LIKE_A_PLUGIN = Pattern.compile("\\b(rollcall|implements|extends)\\b");
    private static final Pattern UNKNOWN_TYPE = Pattern.compile("symbol: +(?:class|variable) ([A-Z]\\w*)");
    private static final Pattern IMPORT = Pattern.compile("import ([\\w.]+)\\.\\*;");
    private static final Pattern IMPLEMENTS = Pattern.compile("class Starter implements (\\w+) \\{");
    private static final Pattern OVERRIDDEN = Pattern.compile("@Override\\s+public \\S+ (\\w+)\\(");
    private static final List<String> USUAL_PACKAGES =
            List.of("dev.rollcall.core", "dev.rollcall.core.plugin", "java.util");

    /** How a player class for one game is declared: its imports, its interface and its methods. */
    private record Opening(String game, List<String> packages, String type, List<String> methods) {
        String advice(String className) {
            return "For a player of " + game + ", write 'public class " + className + " implements " + type
                    + "', and above it '"
                    + packages.stream().map(name -> "import " + name + ".*;").collect(Collectors.joining(" ")) + "'";
        }
    }

    /** The compiler's messages, with slips of typing named, followed by advice on what to add. */
    String explain(String lines, List<Source> broken) {
        List<String> interfaces =
                broken.stream().flatMap(this::missingInterface).toList();
        // A plain program that lacks its own class Die must not be told to import Rollcall's.
        boolean isPlugin = !interfaces.isEmpty()
                || broken.stream()
                        .anyMatch(source -> LIKE_A_PLUGIN.matcher(source.code()).find());
        Stream<String> imports = found(UNKNOWN_TYPE, lines).stream()
                .flatMap(type -> packageOf(type).stream())
                .filter(name -> isPlugin || name.startsWith("java."))
                .distinct()
                .map(name -> "Add this line at the top of the file: import " + name + ".*;");
        String named = new TypingSlips(broken, this::knownClass).named(lines);
        return Stream.of(Stream.of(named), imports, interfaces.stream())
                .flatMap(part -> part)
                .collect(Collectors.joining("\n"));
    }

    private Optional<Class<?>> knownClass(String type) {
        try {
            Optional<String> home = packageOf(type);
            return home.isEmpty()
                    ? Optional.empty()
                    : Optional.of(Class.forName(home.get() + "." + type, false, CompilerAdvice.class.getClassLoader()));
        } catch (ClassNotFoundException e) {
            return Optional.empty();
        }
    }

    /** How to make a class into a player, for each game that says how. Each sentence has a space before it. */
    String toMakeAPlayerOf(String className) {
        return openings().map(opening -> " " + opening.advice(className)).collect(Collectors.joining());
    }

    private Stream<String> missingInterface(Source source) {
        String code = source.code();
        List<String> classes = found(Pattern.compile("\\bclass\\s+(\\w+)"), code);
        return openings()
                .filter(opening -> !classes.isEmpty()
                        && !code.matches("(?s).*\\b(implements|extends)\\b.*")
                        && opening.methods().stream().anyMatch(code::contains))
                .map(opening -> opening.advice(classes.get(0)));
    }

    private Optional<String> packageOf(String type) {
        return Stream.concat(openings().flatMap(opening -> opening.packages().stream()), USUAL_PACKAGES.stream())
                .filter(name ->
                        CompilerAdvice.class.getResource("/" + name.replace('.', '/') + "/" + type + ".class") != null)
                .findFirst();
    }

    private Stream<Opening> openings() {
        return catalogue.ruleSets().all().stream()
                .flatMap(entry ->
                        PluginCode.template(
                                        entry.factory().getClass(),
                                        entry.factory().id() + ".player")
                                .stream()
                                .flatMap(starter -> found(IMPLEMENTS, starter).stream()
                                        .map(type -> new Opening(
                                                entry.id(),
                                                found(IMPORT, starter),
                                                type,
                                                found(OVERRIDDEN, starter)))));
    }

    private static List<String> found(Pattern pattern, String text) {
        return pattern.matcher(text)
                .results()
                .map((MatchResult match) -> match.group(1))
                .toList();
    }
}
