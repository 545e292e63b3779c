package dev.rollcall.console.internal.starter;

import dev.rollcall.classroom.shared.Rubric;
import dev.rollcall.console.internal.command.MarkingTerms;
import dev.rollcall.console.internal.terminal.Screen;
import dev.rollcall.console.shared.DefaultGame;
import dev.rollcall.console.shared.Invocation;
import dev.rollcall.console.shared.Terminal;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.plugin.Shelf;
import dev.rollcall.core.shared.GameRequest;
import dev.rollcall.core.shared.PlayerFormat;
import dev.rollcall.core.shared.Rules;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.UserPaths;
import dev.rollcall.core.shared.Words;
import dev.rollcall.play.shared.Home;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Writes a starter and says what to type next. It never overwrites the user's own work. */
@Command(description = "Writes a working game file, player, rule set, dice or assignment to start from.")
public final class NewCommand implements Callable<Integer> {
    @Parameters(
            index = "0",
            paramLabel = "KIND",
            description = "game, player, rules, dice, assignment, or gradescope for an autograder.")
    private String kindWord = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "NAME",
            description =
                    "What to call it. End it in .py for a player in Python. For an assignment, the kit; leave it out to list them. For gradescope, the rubric.")
    private @Nullable String given;

    @Option(names = "--maven", description = "Writes a Maven project that builds a jar, with a test.")
    private boolean maven;

    @Option(
            names = "--game",
            paramLabel = "GAME",
            description = "The game that a game file starts from, or that a player or dice are for.")
    private @Nullable String chosenGame;

    @Mixin
    private final MarkingTerms marking = new MarkingTerms();

    @Spec
    private @Nullable CommandSpec spec;

    private final Home home;
    private final Provider<Rubric.Reader> rubrics;
    private final Catalogue catalogue;
    private final Screen out;
    private final Invocation invocation;
    private final DefaultGame defaultGame;

    @Inject
    NewCommand(
            Catalogue catalogue,
            Terminal terminal,
            Invocation invocation,
            DefaultGame defaultGame,
            Home home,
            Provider<Rubric.Reader> rubrics) {
        this.home = home;
        this.rubrics = rubrics;
        this.catalogue = catalogue;
        this.out = terminal.out();
        this.invocation = invocation;
        this.defaultGame = defaultGame;
    }

    @Override
    public Integer call() {
        StarterKind kind = kind();
        if (kind.isForMarking()) {
            forMarking(kind);
            return 0;
        }
        if (!marking.words().isEmpty()) {
            throw new RollcallException(
                    marking.words().get(0) + " is for an assignment or an autograder. Leave it out.");
        }
        if (given == null) {
            throw new RollcallException(
                    "The name is missing. Give one, as in: " + invocation.suggest("new", kind.word(), "Mine"));
        }
        String stem = given.replaceFirst(kind == StarterKind.GAME ? "(?i)\\.ya?ml$" : "(?i)\\.java$", "");
        if (stem.isBlank() || stem.matches("(?s)-.*|.*[/\\\\]")) {
            throw new RollcallException(Words.quote(given) + " is not a name. Give one such as Mine.");
        }
        GameRequest game = new GameRequest(game(), GameRequest.Purpose.PLAY);
        if (kind == StarterKind.GAME) {
            gameFile(UserPaths.of(stem + ".yaml"), game.resolve(catalogue));
            return 0;
        }
        if (PlayerFormat.isPython(UserPaths.of(stem))) {
            python(kind, UserPaths.of(stem), game.rules(catalogue));
            return 0;
        }
        JavaStarter starter = new JavaStarter(
                kind,
                String.valueOf(UserPaths.of(stem).getFileName()),
                game.ruleSet(catalogue).factory(),
                () -> GameTypes.of(game.rules(catalogue).ruleSet()));
        requireFree(kind, starter.id());
        if (maven) {
            project(kind, UserPaths.of(stem), starter);
        } else {
            Path file = UserPaths.of(stem + ".java");
            writeStarter(file, starter.oneFile());
            suggestUses(kind, file);
        }
        return 0;
    }

    private void python(StarterKind kind, Path file, Rules rules) {
        if (kind != StarterKind.PLAYER || maven) {
            throw new RollcallException(
                    "Only a player can be written in Python, and it needs no --maven. For Java, leave .py out of the name.");
        }
        writeStarter(file, PythonStarter.text(rules.entry().factory(), GameTypes.of(rules.ruleSet())));
        suggestUses(kind, file);
    }

    private void forMarking(StarterKind kind) {
        if (maven || chosenGame != null) {
            throw new RollcallException(
                    "--maven and --game are not for an assignment or an autograder. Leave them out.");
        }
        marking.check();
        List<Path> plugins = new ArrayList<>();
        if (kind == StarterKind.GRADESCOPE && Files.isDirectory(home.plugins())) {
            plugins.add(home.plugins());
        }
        plugins.addAll(Objects.requireNonNull(spec)
                .commandLine()
                .getParseResult()
                .matchedOptionValue("--plugins", List.<Path>of()));
        AssignmentWriter writer = new AssignmentWriter(out, invocation, plugins, marking.words());
        if (kind == StarterKind.GRADESCOPE) {
            writer.writeAutograder(Objects.requireNonNullElse(given, Kit.RUBRIC), rubrics.get());
        } else if (given == null) {
            writer.listKits();
        } else {
            writer.writeKit(given);
        }
    }

    private String game() {
        return Objects.requireNonNullElse(chosenGame, defaultGame.id());
    }

    private StarterKind kind() {
        List<String> words =
                Arrays.stream(StarterKind.values()).map(StarterKind::word).toList();
        return Arrays.stream(StarterKind.values())
                .filter(kind -> Words.same(kind.word(), kindWord))
                .findFirst()
                .orElseThrow(() -> new RollcallException(
                        "There is no starter for " + Words.quote(kindWord) + ". " + Words.suggest(kindWord, words)));
    }

    private void requireFree(StarterKind kind, String id) {
        Shelf<?> shelf = kind == StarterKind.PLAYER
                ? catalogue.players()
                : kind == StarterKind.DICE ? catalogue.dice() : catalogue.ruleSets();
        if (shelf.find(id)
                        .filter(entry -> entry.path().isEmpty() && !entry.isReplaceable())
                        .isPresent()
                || (kind == StarterKind.RULES
                        && catalogue
                                .preset(id)
                                .filter(preset -> !preset.ruleSet().isReplaceable())
                                .isPresent())) {
            throw new RollcallException("Rollcall has " + Words.quote(id) + " already. Choose another name.");
        }
    }

    private void gameFile(Path file, Setup setup) {
        if (maven) {
            throw new RollcallException(
                    "A game file needs no building. Leave out --maven, or ask for rules, a player or dice.");
        }
        boolean isId = catalogue.preset(game()).isPresent();
        writeStarter(
                file, GameStarter.text(isId ? game() : setup.rules().entry().id(), setup));
        for (String command : List.of("play", "simulate", "check")) {
            List<String> words = new ArrayList<>(List.of(command, file.toString()));
            setup.pluginPaths().forEach(path -> words.addAll(List.of("--plugins", path.toString())));
            out.line("  " + invocation.suggest(words));
        }
    }

    private void project(StarterKind kind, Path folder, JavaStarter starter) {
        Map<String, String> files = starter.project(MavenCommands.hasCheckout());
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            throw inTheWay(folder);
        }
        files.forEach((name, text) -> write(folder.resolve(name), text));
        out.line("Wrote a Maven project in " + folder + ". Just once, give Maven a copy of Rollcall:");
        out.line("  " + MavenCommands.install());
        out.line("Then, after each change:");
        out.line("  " + MavenCommands.build(folder));
        suggestUses(kind, folder.resolve("target").resolve(starter.id() + ".jar"));
    }

    private void suggestUses(StarterKind kind, Path file) {
        String path = file.toString();
        List<String> check = new ArrayList<>(List.of("check", path));
        if (kind == StarterKind.PLAYER && chosenGame != null) {
            check.addAll(List.of("--game", chosenGame));
        }
        out.line("  " + invocation.suggest(check));
        for (String command : List.of("play", "simulate")) {
            out.line("  "
                    + (kind == StarterKind.RULES
                            ? invocation.suggest(command, path)
                            : invocation.suggest(command, game(), kind == StarterKind.PLAYER ? "-p" : "--dice", path)));
        }
    }

    private void writeStarter(Path file, String text) {
        write(file, text);
        out.line("Wrote " + file + ". It works as it is. Change it, and then:");
    }

    private static void write(Path file, String text) {
        try {
            Path folder = file.getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw Files.exists(file)
                    ? inTheWay(file)
                    : new RollcallException(file + " cannot be written: " + Words.reason(e) + ".", e);
        }
    }

    private static RollcallException inTheWay(Path path) {
        return new RollcallException(path + " exists already, and has been left as it is. Choose another name.");
    }
}
