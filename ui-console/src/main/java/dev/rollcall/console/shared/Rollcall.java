package dev.rollcall.console.shared;

import dev.rollcall.console.internal.command.Errors;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.Interruption;
import dev.rollcall.core.shared.PluginPaths;
import dev.rollcall.core.shared.UserPaths;
import dev.rollcall.core.shared.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reads a command line and runs the command that it names. A command is a {@code Callable} of its exit status. */
public final class Rollcall {
    static {
        // No option is a date or a database type, and loading their converters slows every start.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
    }

    /** What a shell reports for a program that Ctrl-C has ended. */
    private static final int STOPPED = 130;

    private final Terminal terminal;
    private final Invocation invocation;
    private final List<String> names;
    private final Function<String, Callable<Integer>> commands;
    private final Plugins plugins;

    /** The first name is the command that runs when none is given. Only the one that is needed is made. */
    public Rollcall(
            Terminal terminal,
            Invocation invocation,
            List<String> names,
            Function<String, Callable<Integer>> commands,
            Plugins plugins) {
        this.plugins = plugins;
        this.terminal = terminal;
        this.invocation = invocation;
        this.names = names;
        this.commands = commands;
    }

    /** Loads the classes that reading a command line needs. */
    public static void warmUp() {
        parser("warm-up", new FormatOption()).parseArgs("--format", "text");
    }

    /** Runs it, and gives the exit status. */
    public int run() {
        return terminal.exitStatus(attempt());
    }

    private int attempt() {
        try {
            return dispatch(invocation.arguments());
        } catch (Interruption ctrlC) {
            return STOPPED;
        } catch (Throwable failure) {
            return new Errors(terminal, invocation).report(failure);
        }
    }

    private int dispatch(List<String> words) throws Exception {
        String first = words.isEmpty() ? names.get(0) : words.get(0);
        List<String> rest = words.stream().skip(1).toList();
        switch (first) {
            case "--help", "-h", "help" -> {
                if (!rest.isEmpty() && names.contains(rest.get(0))) {
                    return run(rest.get(0), List.of("--help"));
                }
                terminal.out().print(whole().getUsageMessage(CommandLine.Help.Ansi.OFF));
            }
            case "--version", "-V" -> terminal.out().line("Rollcall " + version());
            case "--completion" -> terminal.out().print(picocli.AutoComplete.bash("rollcall", whole()));
            default -> {
                return first.startsWith("-") ? run(names.get(0), words) : run(first, rest);
            }
        }
        return 0;
    }

    private int run(String name, List<String> words) throws Exception {
        if (!names.contains(name)) {
            throw new RollcallException("There is no command " + Words.quote(name) + ". " + Words.suggest(name, names)
                    + "\nFor help, run: " + invocation.suggest("--help"));
        }
        Callable<Integer> command = commands.apply(name);
        CommandLine line = parser(name, command);
        try {
            ParseResult parsed = line.parseArgs(words.toArray(String[]::new));
            if (parsed.isUsageHelpRequested()) {
                line.setCommandName("rollcall " + name);
                terminal.out().print(line.getUsageMessage(CommandLine.Help.Ansi.OFF));
                return 0;
            }
        } catch (ParameterException e) {
            throw new RollcallException(
                    complaint(e, line) + "\nFor help, run: " + invocation.suggest(name, "--help"), e);
        }
        plugins.load(line.getParseResult().matchedOptionValue("--plugins", List.<Path>of()));
        return command.call();
    }

    private static String complaint(ParameterException mistake, CommandLine line) {
        if (mistake instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().get(0);
            return word.startsWith("-")
                    ? "There is no option " + Words.quote(word) + ". "
                            + Words.suggest(
                                    word.replaceFirst("(?s)=.*", ""),
                                    line.getCommandSpec().options().stream()
                                            .map(OptionSpec::longestName)
                                            .toList())
                    : Words.quote(word) + " is one word too many. "
                            + (PluginPaths.pathIn(word).isPresent()
                                            && line.getCommandSpec().findOption("-p") != null
                                    ? "If it is a player, put -p before it."
                                    : "Put quotes round a name with a space in it.");
        }
        return String.valueOf(mistake.getMessage())
                        .replaceFirst("is not an? (int|long)$", "is not a whole number in range")
                + ".";
    }

    private static CommandLine parser(String name, Object command) {
        // An argument that begins with @ is a name like any other, not a file of further arguments.
        CommandLine line = new CommandLine(command)
                .setCommandName(name)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false);
        line.registerConverter(Path.class, UserPaths::of);
        line.registerConverter(long.class, Rollcall::wholeNumber);
        CommandSpec spec = line.getCommandSpec();
        spec.addOption(OptionSpec.builder("--plugins")
                .paramLabel("PATH")
                .type(List.class)
                .auxiliaryTypes(Path.class)
                .arity("1")
                .description("Loads a jar, a Java file or a folder of them. It may be repeated.")
                .build());
        spec.addOption(OptionSpec.builder("--debug")
                .description("Shows a stack trace with an error.")
                .build());
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Shows this help.")
                .build());
        spec.usageMessage().sortOptions(false).abbreviateSynopsis(true);
        return line;
    }

    /** Rollcall prints large numbers with commas, so it reads them with commas too. */
    private static Long wholeNumber(String text) {
        try {
            return Long.valueOf(text.matches("\\d{1,3}(,\\d{3})+") ? text.replace(",", "") : text);
        } catch (NumberFormatException e) {
            throw new TypeConversionException("'" + text + "' is not a whole number in range");
        }
    }

    private CommandLine whole() {
        CommandSpec spec = CommandSpec.create().name("rollcall");
        spec.usageMessage()
                .customSynopsis("rollcall [COMMAND] [OPTIONS]")
                .description("Play, change, solve and mark small games. With no command, it plays.")
                .footer("%nEach command explains itself: rollcall COMMAND --help");
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Shows this help.")
                .build());
        spec.addOption(OptionSpec.builder("-V", "--version")
                .description("Shows the version.")
                .build());
        spec.addOption(OptionSpec.builder("--completion")
                .description("Prints a completion script for bash or zsh.")
                .build());
        names.forEach(name -> spec.addSubcommand(name, parser(name, commands.apply(name))));
        return new CommandLine(spec);
    }

    public static String version() {
        return Objects.requireNonNullElse(Rollcall.class.getPackage().getImplementationVersion(), "(not packaged)");
    }
}
