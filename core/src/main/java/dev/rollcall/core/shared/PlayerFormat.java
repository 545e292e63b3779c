package dev.rollcall.core.shared;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.plugin.PlayerFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.ServiceLoader;
import java.util.stream.IntStream;

/** A kind of file, other than Java, that is a player. {@link ServiceLoader} finds the formats that this build has. */
public interface PlayerFormat {
    /** The ending of a Python file. */
    String PYTHON = ".py";

    /** The ending of a policy table. */
    String TABLE = ".csv";

    /** How many rows, such as a title, may stand above the headings of a policy table. */
    int MOST_TITLE_ROWS = 20;

    /** {@link #PYTHON} or {@link #TABLE}. */
    String ending();

    /** The player in these files, which have this ending and lie in one folder. None of their code is run. */
    PlayerFactory<?> read(List<Path> files);

    /** Whether the name of this file has the ending of one of the formats. */
    static boolean covers(String file) {
        return file.matches("(?is).*\\.(py|csv)");
    }

    /** The index of the line of a CSV text that has the heading "plays". It is empty if the text is no policy table. */
    static OptionalInt lineOfHeadings(String text) {
        List<String> lines = text.lines().limit(MOST_TITLE_ROWS + 1).toList();
        return IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).matches("(?i)(.*[,;\\t])?[ \u00a0\"]*plays[ \u00a0\"]*([,;\\t].*)?"))
                .findFirst();
    }

    static boolean isPython(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(PYTHON);
    }

    /** The player in these files, whose names one of the formats {@link #covers}. */
    static PlayerFactory<?> load(List<Path> files) {
        String ending = isPython(files.get(0)) ? PYTHON : TABLE;
        for (PlayerFormat format : ServiceLoader.load(PlayerFormat.class, PlayerFormat.class.getClassLoader())) {
            if (format.ending().equals(ending)) {
                return format.read(files);
            }
        }
        throw new RollcallException(files.get(0) + ": This part of Rollcall cannot load a " + ending
                + " file. Put rollcall.jar on the class path.");
    }

    /** The id of the player in a file: its name without the ending, in characters that an id may have. */
    static String idOf(Path file) {
        String stem = UserPaths.safeName(String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", ""));
        return stem.isBlank() ? "player" : stem.replaceAll("^[ -]|[()]", "_");
    }
}
