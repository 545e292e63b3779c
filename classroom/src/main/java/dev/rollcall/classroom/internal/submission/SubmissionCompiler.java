package dev.rollcall.classroom.internal.submission;

import dev.rollcall.classroom.shared.Submission;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.shared.Bytecode;
import dev.rollcall.core.shared.PlayerFormat;
import dev.rollcall.core.shared.PluginCode;
import dev.rollcall.core.shared.PluginPaths;
import dev.rollcall.core.shared.SkippedFile;
import dev.rollcall.core.shared.Words;
import dev.rollcall.sandbox.shared.Child;
import dev.rollcall.sandbox.shared.Forfeit;
import dev.rollcall.sandbox.shared.Isolation;
import dev.rollcall.sandbox.shared.Limits;
import dev.rollcall.sandbox.shared.MessageReader;
import dev.rollcall.sandbox.shared.MessageWriter;
import dev.rollcall.sandbox.shared.StrictCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Compiles submissions. A few lines of Java can keep a compiler busy for hours or fill its heap, so the compiler also
 * runs in a child JVM. No submitted code runs there, so one child can compile many entries. There is one child for each
 * calling thread. With {@code --strict}, the same child holds the classes to the allow-list.
 */
public final class SubmissionCompiler implements AutoCloseable {
    private static final Limits LIMITS = new Limits(384, Duration.ofSeconds(30), Duration.ofSeconds(60));
    private static final Pattern SYMBOL = Pattern.compile("(?m)^ +symbol: +(.+)");

    private final Isolation isolation;
    private final List<Path> gameFiles;
    private final Map<Path, Bytecode> gameSources = new HashMap<>();
    private final Deque<Child> idle = new ConcurrentLinkedDeque<>();
    private boolean keepsOwnGames;
    private boolean staysReady;

    /** Submissions may use the classes of the rule sets that the catalogue holds now. */
    public SubmissionCompiler(Catalogue catalogue, Isolation isolation) {
        this(catalogue, List.of(), isolation);
    }

    /** They may also use those in {@code otherGames}, which are files that this JVM has not loaded. */
    public SubmissionCompiler(Catalogue catalogue, List<Path> otherGames, Isolation isolation) {
        this.isolation = isolation.with(LIMITS);
        this.gameFiles = Stream.concat(
                        catalogue.ruleSets().all().stream().flatMap(entry -> entry.path().stream()),
                        otherGames.stream())
                .distinct()
                .toList();
        catalogue
                .ruleSets()
                .all()
                .forEach(game -> PluginCode.compiledFor(game)
                        .ifPresent(code -> gameSources.put(game.path().orElseThrow(), code)));
    }

    /** For a server, whose next submission may come at any moment: {@link #rest} then leaves the children running. */
    public void stayReady() {
        staysReady = true;
    }

    /** Says that there is nothing more to compile for now, so that the children's memory can be freed. */
    public void rest() {
        if (!staysReady) {
            close();
        }
    }

    /** For submissions that are games themselves: a class is kept even if one of the teacher's games has its name. */
    public void keepOwnGames() {
        keepsOwnGames = true;
    }

    /**
     * Compiles an entry, unless it is a jar already.
     *
     * @throws Forfeit if there is nothing to run, it does not compile, or {@code --strict} refuses it
     */
    public CompiledEntry compile(Submission submission) {
        if (submission.fault().isPresent()) {
            throw submission.fault().get();
        }
        try {
            Map<Path, Path> games = new HashMap<>();
            for (Path file : gameFiles) {
                Bytecode game = gameSources.get(file);
                games.put(
                        file,
                        game == null
                                ? whole(file)
                                : write(game, submission.folder().resolve("game." + games.size() + ".jar")));
            }
            return new CompiledEntry(submission, jar(submission), games, "");
        } catch (IOException e) {
            throw new RollcallException(submission.folder() + " cannot be written: " + Words.reason(e) + ".", e);
        }
    }

    private Path jar(Submission submission) throws IOException {
        Path first = submission.files().get(0);
        // No name of a student's file has two dots, so this cannot be one of them.
        Path jar = submission.folder().resolve("entry.0.jar");
        if (PlayerFormat.covers(first.toString())) {
            if (PlayerFormat.isPython(first) && isolation.refusesPython()) {
                throw StrictCode.refusalOfPython();
            }
            // There is nothing to compile. The child gets a zip, because it sees only the files that it is given.
            Path zip = submission.folder().resolve("entry.0.zip");
            submission.contents().writeZip(zip);
            return zip;
        }
        if (!PluginPaths.isJar(first)) {
            Map<String, byte[]> sources = sources(submission);
            Bytecode code = classes(submission, sources);
            return write(isolation.isStrict() ? inspected(code, sources) : code, jar);
        }
        if (!isolation.isStrict()) {
            return first;
        }
        Bytecode handedIn = StrictCode.unpack(first);
        inspected(handedIn, Map.of()).writeJar(jar, handedIn.data().containsKey(Bytecode.MARK));
        return jar;
    }

    private Bytecode inspected(Bytecode code, Map<String, byte[]> sources) {
        MessageReader reply = ask(CompileJob.writeFiles(code.classes(), request(CompileJob.Errand.INSPECT, sources)));
        if (!reply.flag()) {
            throw new Forfeit(Forfeit.Cause.NOT_ALLOWED, reply.text(300), reply.text(8_000));
        }
        return new Bytecode(CompileJob.readFiles(reply), StrictCode.safeData(code.data()));
    }

    private MessageWriter request(CompileJob.Errand errand, Map<String, byte[]> sources) {
        return CompileJob.writeFiles(
                sources,
                new MessageWriter()
                        .choice(errand)
                        .texts(gameFiles.stream()
                                .map(file -> whole(file).toString())
                                .toList()));
    }

    private static Map<String, byte[]> sources(Submission submission) throws IOException {
        Map<String, byte[]> sources = new LinkedHashMap<>();
        for (Path file : submission.files()) {
            if (Files.size(file) > PluginCode.MOST_MEGABYTES << 20) {
                throw new Forfeit(
                        Forfeit.Cause.UNUSABLE,
                        file.getFileName() + " is larger than " + PluginCode.MOST_MEGABYTES
                                + " MB, the limit for a Java file",
                        "");
            }
            sources.put(String.valueOf(file.getFileName()), Files.readAllBytes(file));
        }
        return sources;
    }

    private Bytecode classes(Submission submission, Map<String, byte[]> sources) throws IOException {
        PluginPaths.requireCompiler(submission.origin());
        MessageReader reply = ask(request(CompileJob.Errand.COMPILE, sources));
        if (!reply.flag()) {
            String message = reply.text(8_000);
            throw new Forfeit(Forfeit.Cause.COMPILE_ERROR, Words.cut(firstError(message), 300), message);
        }
        reply.texts()
                .forEach(name -> submission
                        .leftOut()
                        .add(new SkippedFile(submission.origin() + "/" + name, PluginCode.WHY_LEFT_OUT)));
        Map<String, byte[]> classes = new TreeMap<>(CompileJob.readFiles(reply));
        // Students may hand in the game's file too. Their player must use the teacher's copy, so theirs is removed.
        if (!keepsOwnGames) {
            gameSources
                    .values()
                    .forEach(game -> classes.keySet().removeAll(game.classes().keySet()));
        }
        return new Bytecode(classes).withDataOf(submission.contents());
    }

    /** The compiler's first error in one line. The compiler itself names a missing symbol some lines further down. */
    private static String firstError(String message) {
        String line = message.lines()
                .filter(each -> each.contains(": error: "))
                .findFirst()
                .orElse(message)
                .replace(": error: ", ": ");
        Matcher symbol = SYMBOL.matcher(message);
        return line.endsWith("cannot find symbol") && symbol.find() ? line + ": " + symbol.group(1) : line;
    }

    private MessageReader ask(MessageWriter request) {
        Child child = Objects.requireNonNullElseGet(
                idle.poll(), () -> isolation.startUnoptimised(CompileJob.class, gameFiles));
        try {
            child.beginTask();
            MessageReader reply = child.ask(request);
            idle.push(child);
            return reply;
        } catch (RuntimeException e) {
            child.close();
            throw e instanceof Forfeit forfeit
                    ? new Forfeit(
                            Forfeit.Cause.COMPILE_ERROR,
                            "it is too much for the compiler ("
                                    + forfeit.cause().words() + ")",
                            "The compiler has " + Limits.seconds(LIMITS.step()) + " and " + LIMITS.heapMegabytes()
                                    + " MB for one entry. Look for a very long expression.")
                    : e;
        }
    }

    private static Path write(Bytecode classes, Path jar) throws IOException {
        classes.writeJar(jar);
        return jar;
    }

    private static Path whole(Path file) {
        return file.toAbsolutePath().normalize();
    }

    /**
     * Ends the child JVMs that are not compiling now, which frees their memory. It may be called at any time, and more
     * than once: the compiled code stays usable, and a later {@link #compile} starts a new child.
     */
    @Override
    public void close() {
        for (Child child = idle.poll(); child != null; child = idle.poll()) {
            child.close();
        }
    }
}
