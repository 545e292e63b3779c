package dev.rollcall.core.internal.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollcall.core.Dice;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.internal.dice.FairDice;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.plugin.DiceFactory;
import dev.rollcall.core.plugin.Entry;
import dev.rollcall.core.plugin.Plugin;
import dev.rollcall.core.plugin.RuleSetFactory;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JarTest {
    private static final Map<String, byte[]> CLASSES = Workshop.compiled("""
            public class Good implements Dice { public int roll(int sides) { return 2; } }
            class Base {}
            public class Needy extends Base implements Dice { public int roll(int sides) { return 1; } }
            public class Made implements DiceFactory<Plugin.NoSettings> {
                public String id() { return "made"; }
                public String description() { return "Made."; }
                public Class<NoSettings> settings() { return NoSettings.class; }
                public Dice create(NoSettings settings, Cup cup) { return cup.fair(); }
            }
            public class Thrower extends Made { public Thrower() { throw new IllegalStateException("no luck"); } }
            public class Namesake extends Made { public String id() { return "fair"; } }
            public class Nameless extends Made { public String id() { return null; } }
            public class Game implements RuleSetFactory<Plugin.NoSettings> {
                public String id() { return "game"; }
                public String description() { return "A game."; }
                public Class<NoSettings> settings() { return NoSettings.class; }
                public RuleSet<?, ?, ?> create(NoSettings settings) { return null; }
                public List<String> presets() { return List.of("quick"); }
            }
            """);

    private final Catalogue catalogue = Catalogue.discover();
    private final Map<String, byte[]> entries = new TreeMap<>(CLASSES);
    private Workshop shop;

    @BeforeEach
    void open(@TempDir Path folder) {
        shop = new Workshop(folder);
    }

    private String problem(Class<?> service, String... providers) throws IOException {
        List<RollcallException> problems = catalogue.add(shop.jar("my.jar", entries, service, providers));
        assertThat(problems).hasSize(1);
        assertThat(problems.get(0)).hasMessageContaining("my.jar");
        return problems.get(0).getMessage();
    }

    @Test
    void aJarThatBundlesTheApiWorks() throws IOException {
        for (Class<?> bundled : List.of(Plugin.class, DiceFactory.class, FairDice.class)) {
            String name = bundled.getName().replace('.', '/') + ".class";
            try (InputStream in = bundled.getResourceAsStream("/" + name)) {
                entries.put(name, in.readAllBytes());
            }
        }
        Path jar = shop.jar("my.jar", entries, Plugin.class, FairDice.class.getName(), "Made");
        assertThat(catalogue.add(jar)).isEmpty();
        assertThat(catalogue.dice().from(jar)).extracting(Entry::id).containsExactly("made");
    }

    @Test
    void aJarBringsPresets() throws IOException {
        assertThat(problem(RuleSetFactory.class, "Game")).contains("has no quick.yaml");
        entries.put("quick.yaml", "# Quick.\ngame: game".getBytes(StandardCharsets.UTF_8));
        assertThat(catalogue.add(shop.jar("whole.jar", entries, RuleSetFactory.class, "Game")))
                .isEmpty();
        assertThat(catalogue.preset("quick").orElseThrow().description()).isEqualTo("Quick.");
    }

    @Test
    void noServiceFile() throws IOException {
        assertThat(problem(Runnable.class)).contains("no service file", "@AutoService(Plugin.class)");
    }

    @Test
    void aClassForANewerJava() throws IOException {
        byte[] newer = entries.get("Needy.class").clone();
        newer[7] = 44 + 80;
        entries.put("Needy.class", newer);
        assertThat(problem(Dice.class, "Needy", "Good")).contains("Needy was built for Java 80", "--release 17");
        assertThat(catalogue.dice().ids()).contains("Good");
    }

    @Test
    void aMissingClass() throws IOException {
        entries.remove("Base.class");
        assertThat(problem(Dice.class, "Needy", "Good")).contains("needs the class Base");
        assertThat(catalogue.dice().ids()).contains("Good");
    }

    @Test
    void aMisspeltProvider() throws IOException {
        assertThat(problem(Dice.class, "God")).contains("names the class God, which is missing");
    }

    @Test
    void aConstructorThatThrows() throws IOException {
        assertThat(problem(Plugin.class, "Thrower", "Made")).contains("Thrower", "no luck");
        assertThat(catalogue.dice().ids()).contains("made");
    }

    @Test
    void anIdOfNull() throws IOException {
        assertThat(problem(Plugin.class, "Nameless")).contains("id() gave null");
    }

    @Test
    void aDuplicateIdLeavesTheFirstInPlace() throws IOException {
        assertThat(problem(DiceFactory.class, "Namesake")).contains("'fair' is used twice: built in", "fair@my");
        assertThat(catalogue.dice().find("fair").orElseThrow().path()).isEmpty();
    }

    @Test
    void oneBrokenFileDoesNotStopAFolder() throws IOException {
        shop.file("a.jar", new byte[] {1, 2, 3});
        shop.file("._b.jar", new byte[] {1});
        shop.jar("b.jar", entries, Dice.class, "Good");
        assertThat(catalogue.add(shop.folder())).singleElement().asString().contains("a.jar: This is not a jar");
        assertThat(catalogue.dice().ids()).contains("Good");
    }
}
