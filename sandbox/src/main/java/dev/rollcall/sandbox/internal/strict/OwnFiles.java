package dev.rollcall.sandbox.internal.strict;

import dev.rollcall.core.shared.Words;
import dev.rollcall.sandbox.internal.ChildMain;
import java.io.File;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What rewritten code calls just before it opens a file or a resource. A child's current folder holds only the data
 * files of its submission, so a path is allowed if it stays in that folder.
 */
public final class OwnFiles {
    private static final StackWalker STACK = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    private static final Pattern GOES_UP = Pattern.compile("(^|[/\\\\])\\.{2,}\\s*([/\\\\]|$)");
    private static final Pattern ABSOLUTE = Pattern.compile("^([/\\\\]|[A-Za-z]:[/\\\\])");

    private OwnFiles() {}

    /** Whether a name that is written in the code leads out of the current folder, on any system. */
    static boolean leadsOutside(String name) {
        return GOES_UP.matcher(name).find() || ABSOLUTE.matcher(name).find();
    }

    static String opening(String name) {
        return "opens " + Words.quote(name) + " (not a file that was handed in)";
    }

    public static String checked(String name) {
        if (!isInside(name)) {
            StackWalker.StackFrame caller = STACK.walk(
                            frames -> frames.filter(frame -> frame.getDeclaringClass() != OwnFiles.class)
                                    .findFirst())
                    .orElseThrow();
            String file = caller.getFileName() == null ? caller.getClassName() : caller.getFileName();
            throw ChildMain.endWith(
                    Refusal.forfeit(List.of(new Refusal(file, Math.max(0, caller.getLineNumber()), opening(name)))));
        }
        return name;
    }

    public static File checked(File file) {
        return new File(checked(file.getPath()));
    }

    public static Path checked(Path path) {
        return Path.of(checked(path.toString()));
    }

    private static boolean isInside(String name) {
        try {
            return !GOES_UP.matcher(name).find()
                    && Path.of(name).toAbsolutePath().startsWith(Path.of("").toAbsolutePath());
        } catch (InvalidPathException e) {
            return false;
        }
    }

    public static @Nullable InputStream getResourceAsStream(Class<?> type, String name) {
        return stream(STACK.getCallerClass(), resolved(type, name));
    }

    public static @Nullable InputStream getResourceAsStream(ClassLoader unused, String name) {
        return stream(STACK.getCallerClass(), name);
    }

    public static @Nullable URL getResource(Class<?> type, String name) {
        return url(STACK.getCallerClass(), resolved(type, name));
    }

    public static @Nullable URL getResource(ClassLoader unused, String name) {
        return url(STACK.getCallerClass(), name);
    }

    /** Only the submission's own loader is asked, and only for a name that Rollcall's class path does not have. */
    private static @Nullable InputStream stream(Class<?> caller, String name) {
        return mayBeOwn(name) ? caller.getClassLoader().getResourceAsStream(name) : null;
    }

    private static @Nullable URL url(Class<?> caller, String name) {
        return mayBeOwn(name) ? caller.getClassLoader().getResource(name) : null;
    }

    /** A class loader takes a name with a colon for an address, such as that of another file or of a server. */
    private static boolean mayBeOwn(String name) {
        return !name.contains(":") && !leadsOutside(name) && ClassLoader.getSystemResource(name) == null;
    }

    private static String resolved(Class<?> type, String name) {
        if (name.startsWith("/")) {
            return name.substring(1);
        }
        return type.getPackageName().isEmpty() ? name : type.getPackageName().replace('.', '/') + "/" + name;
    }
}
