package dev.rollcall.core.internal.load;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** What the compiler made: class files by binary name. None of it has been loaded or run. */
public record Bytecode(Map<String, byte[]> classes) {
    /** Marks a jar of compiled sources, whose plug-ins are found by their types and need no service file. */
    static final String MARK = "META-INF/rollcall-compiled";

    /** Writes a jar that {@code Catalogue.add} loads just as it would have loaded the sources. */
    public void writeJar(Path jar) throws IOException {
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new ZipEntry(MARK));
            for (Map.Entry<String, byte[]> each : classes.entrySet()) {
                out.putNextEntry(new ZipEntry(each.getKey().replace('.', '/') + ".class"));
                out.write(each.getValue());
            }
        }
    }

    /** Whether a name or a literal holds this text. */
    boolean mentions(String text) {
        String sought = new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
        return classes.values().stream()
                .anyMatch(bytes -> new String(bytes, StandardCharsets.ISO_8859_1).contains(sought));
    }
}
