package dev.rollcall.sandbox.shared;

import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.shared.Bytecode;
import dev.rollcall.core.shared.Words;
import dev.rollcall.sandbox.internal.strict.GameClasses;
import dev.rollcall.sandbox.internal.strict.Inspection;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The allow-list of {@code --strict}. Nothing here loads or runs the code that it is given. */
public final class StrictCode {
    /** The most that a jar may unpack to, without the copies of Rollcall's own files that it may bundle. */
    private static final int MOST_MEGABYTES = 15;

    private static final String CLASS = ".class";
    private static final Pattern SERVICE = Pattern.compile("META-INF/services/dev\\.rollcall\\.[\\w.]+");

    /**
     * What could bring in code that has not been inspected, such as a manifest or a second version of a class. A name with
     * a colon could lead anywhere, because a class loader takes it for an address.
     */
    private static final Pattern NOT_DATA = Pattern.compile("(?is)META-INF/.*|.*:.*|.*(/|\\.class)");

    private final GameClasses games;

    /** Submitted code may use the classes of the rule sets that the catalogue holds now. */
    public StrictCode(Catalogue catalogue) {
        this.games = GameClasses.of(catalogue);
    }

    /**
     * Holds classes to the allow-list. Call it in a child JVM, because a class file can be made to fill the heap.
     *
     * @param classes class files, by their binary names
     * @param sources the text of the Java files that they came from, by name; it is used only to find lines
     * @return the classes to load instead. They test each file that they open, and need Rollcall on their class path.
     * @throws Forfeit if they use anything that is not allowed
     */
    public Map<String, byte[]> inspect(Map<String, byte[]> classes, Map<String, String> sources) {
        Map<String, byte[]> own = new TreeMap<>(classes);
        own.keySet().removeIf(name -> isRollcalls(name.replace('.', '/') + CLASS));
        return Inspection.of(own, sources, games);
    }

    /** The files that may go in a jar beside inspected classes. */
    public static Map<String, byte[]> safeData(Map<String, byte[]> data) {
        Map<String, byte[]> safe = new TreeMap<>(data);
        safe.keySet()
                .removeIf(name -> NOT_DATA.matcher(name).matches()
                        && !SERVICE.matcher(name).matches());
        return safe;
    }

    /**
     * The contents of a jar that was handed in.
     *
     * @throws Forfeit if it is damaged or too large
     */
    public static Bytecode unpack(Path jar) {
        Bytecode contents = new Bytecode(new TreeMap<>(), new TreeMap<>());
        int room = MOST_MEGABYTES << 20;
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName();
                boolean isMetadata = name.startsWith("META-INF/");
                if (name.endsWith("module-info.class") || (!isMetadata && isRollcalls(name))) {
                    continue;
                }
                byte[] bytes;
                try (InputStream in = zip.getInputStream(entry)) {
                    bytes = in.readNBytes(room + 1);
                }
                room -= bytes.length;
                if (room < 0) {
                    throw new IOException("it unpacks to more than " + MOST_MEGABYTES + " MB, the limit for --strict");
                }
                if (name.endsWith(CLASS) && !isMetadata) {
                    contents.classes()
                            .put(
                                    name.substring(0, name.length() - CLASS.length())
                                            .replace('/', '.'),
                                    bytes);
                } else {
                    contents.data().put(name, bytes);
                }
            }
            return contents;
        } catch (IOException | IllegalArgumentException e) {
            throw new Forfeit(
                    Forfeit.Cause.UNUSABLE,
                    jar.getFileName() + " cannot be used: "
                            + (e instanceof IOException failure ? Words.reason(failure) : "a name in it is damaged"),
                    "Build it again, or hand in the .java files.");
        }
    }

    private static boolean isRollcalls(String resource) {
        return ClassLoader.getSystemResource(resource) != null;
    }

    /** What happens to a player in Python, whose code cannot be held to the allow-list. */
    public static Forfeit refusalOfPython() {
        return new Forfeit(
                Forfeit.Cause.NOT_ALLOWED,
                "it is written in Python, and --strict cannot vouch for Python",
                "The allow-list covers only Java, so this was not run. To run it, leave out --strict, on a machine that has a sandbox.");
    }
}
