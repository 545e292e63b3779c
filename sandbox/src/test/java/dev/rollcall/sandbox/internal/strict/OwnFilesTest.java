package dev.rollcall.sandbox.internal.strict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.shared.Bytecode;
import dev.rollcall.core.shared.PluginCode;
import dev.rollcall.sandbox.shared.Forfeit;
import dev.rollcall.sandbox.shared.StrictCode;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.channels.ServerSocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Runs code that {@code --strict} has accepted, with no sandbox. It gets only names of files and servers made here. */
class OwnFilesTest {
    /** Every call that the allow-list marks with "own:" and that takes a file. */
    static final List<String> FILE_CALLS = List.of(
            "new Scanner(new File(name))",
            "new Scanner(new File(name), \"UTF-8\")",
            "new Scanner(Path.of(name))",
            "new Scanner(Paths.get(name), UTF_8)",
            "new FileReader(name)",
            "new FileReader(name, UTF_8)",
            "new FileReader(new File(name))",
            "new FileReader(new File(name), UTF_8)",
            "new FileInputStream(name)",
            "new FileInputStream(new File(name))",
            "new FileInputStream(name) {}",
            "new FileReader(Path.of(name).toFile()) {}",
            "new File(name).exists()",
            "new File(name).isFile()",
            "new File(name).isDirectory()",
            "new File(name).canRead()",
            "new File(name).length()",
            "Stream.of(name).map(File::new).map(file -> file.length()).toList()",
            "Files.readAllLines(Path.of(name))",
            "Files.readString(Path.of(name), UTF_8)",
            "Files.readAllBytes(new File(name).toPath())",
            "Files.lines(Path.of(name))",
            "Files.newBufferedReader(Path.of(name))",
            "Files.newInputStream(Path.of(\"\").resolve(name))",
            "Files.exists(Path.of(name))",
            "Files.notExists(Path.of(name))",
            "Files.isRegularFile(Path.of(name))",
            "Files.isDirectory(Path.of(name))",
            "Files.isReadable(Path.of(name))",
            "Files.size(Path.of(name))");

    static final List<String> RESOURCE_CALLS = List.of(
            "Opener.class.getResourceAsStream(\"/\" + name)",
            "Opener.class.getResource(name)",
            "Opener.class.getClassLoader().getResourceAsStream(name)",
            "Opener.class.getClassLoader().getResource(name)");

    private static final List<String> CALLS =
            Stream.concat(FILE_CALLS.stream(), RESOURCE_CALLS.stream()).toList();

    private static Map<String, byte[]> inspected;

    @TempDir
    Path folder;

    /** The method for each call is on a line of its own, from line 2. */
    @BeforeAll
    static void compileAndInspect() {
        String source = CALLS.stream()
                .map(call -> "public static Object call%d(String name) throws Exception { return %s; }\n"
                        .formatted(CALLS.indexOf(call), call))
                .collect(Collectors.joining(
                        "",
                        "import java.io.*; import java.nio.file.*; import java.util.*; import java.util.stream.*;"
                                + " import static java.nio.charset.StandardCharsets.UTF_8; public class Opener {\n",
                        "}"));
        Catalogue catalogue = Catalogue.discover();
        Bytecode code = PluginCode.compile(Map.of("Opener.java", source.getBytes(StandardCharsets.UTF_8)), catalogue)
                .code();
        inspected = new StrictCode(catalogue).inspect(code.classes(), Map.of());
    }

    /** Makes a call from a jar that also holds a data file. */
    private Object call(String call, String name, String dataFile) throws Throwable {
        Path jar = Files.createTempFile(folder, "entry", ".jar");
        new Bytecode(inspected, Map.of(dataFile, new byte[1])).writeJar(jar);
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
            return loader.loadClass("Opener")
                    .getMethod("call" + CALLS.indexOf(call), String.class)
                    .invoke(null, name);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    private Path secret() throws IOException {
        return Files.writeString(folder.resolve("secret.txt"), "answers");
    }

    @ParameterizedTest
    @FieldSource("FILE_CALLS")
    void aFileOutsideTheCurrentFolderIsAForfeitAtThatLine(String call) throws IOException {
        Path secret = secret();
        Path here = Path.of("").toAbsolutePath();
        // On Windows, a file on another drive has no relative path.
        Path relative = here.getRoot().equals(secret.getRoot()) ? here.relativize(secret) : secret;

        for (Path name : List.of(secret, relative, here.resolve(relative))) {
            assertThatThrownBy(() -> call(call, name.toString(), "hold.txt"))
                    .isInstanceOf(Forfeit.class)
                    .hasMessageStartingWith("not allowed: Opener.java:" + (CALLS.indexOf(call) + 2) + " opens ");
        }
    }

    @ParameterizedTest
    @FieldSource("RESOURCE_CALLS")
    void onlyItsOwnResourcesAreFound(String call) throws Throwable {
        assertThat(call(call, "hold.txt", "hold.txt")).isNotNull();
        assertThat(call(call, "dev/rollcall/sandbox/internal/strict/allow-list.txt", "hold.txt"))
                .isNull();
        assertThat(call(call, secret().toString(), "hold.txt")).isNull();
    }

    /** Java reads the name of a file in a jar as an address, if it looks like one. */
    @ParameterizedTest
    @FieldSource("RESOURCE_CALLS")
    void aDataFileWhoseNameIsTheAddressOfAnotherFileDoesNotLeadThere(String call) throws Throwable {
        String address = secret().toUri().toString();

        assertThat(call(call, address, address)).isNull();
    }

    @Test
    void aDataFileWhoseNameIsTheAddressOfAServerDoesNotLeadThere() throws Throwable {
        try (ServerSocketChannel server = ServerSocketChannel.open()) {
            server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            String address = "http://127.0.0.1:" + server.socket().getLocalPort() + "/answers";

            assertThat(call("Opener.class.getResource(name)", address, address)).isNull();
        }
    }
}
