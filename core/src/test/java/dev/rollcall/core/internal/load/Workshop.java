package dev.rollcall.core.internal.load;

import dev.rollcall.core.plugin.Catalogue;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes the files that users would. */
record Workshop(Path folder) {
    static final String IMPORTS =
            "import dev.rollcall.core.*; import dev.rollcall.core.plugin.*; import dev.rollcall.core.match.*; import java.util.*;\n";
    static final String HOG = "../examples/Hog.java";

    static String player(String name, String choice) {
        return "public class " + name
                + " implements Player<Object, Object> { public Object choose(Object view, List<Object> legal) { return "
                + choice + "; } }";
    }

    Path source(String name, String code) throws IOException {
        return file(name, (IMPORTS + code).getBytes(StandardCharsets.UTF_8));
    }

    Path file(String name, byte[] bytes) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.write(file, bytes);
    }

    /** The entries of a jar that holds this code. */
    static Map<String, byte[]> compiled(String code) {
        Map<String, byte[]> entries = new TreeMap<>();
        Javac.compile(
                        List.of(new Source("Code.java", (IMPORTS + code).getBytes(StandardCharsets.UTF_8))),
                        Catalogue.discover())
                .classes()
                .forEach((name, bytes) -> entries.put(name + ".class", bytes));
        return entries;
    }

    Path jar(String name, Map<String, byte[]> entries, Class<?> service, String... providers) throws IOException {
        Map<String, byte[]> all = new TreeMap<>(entries);
        all.put(
                "META-INF/services/" + service.getName(),
                String.join("\n", providers).getBytes(StandardCharsets.UTF_8));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry : all.entrySet()) {
                out.putNextEntry(new ZipEntry(entry.getKey()));
                out.write(entry.getValue());
            }
        }
        return file(name, bytes.toByteArray());
    }
}
