package dev.rollcall.core.internal.load;

import dev.rollcall.core.internal.Faults;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.plugin.Entry;
import dev.rollcall.core.plugin.RuleSetFactory;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The class loader of one file. Rollcall's API always comes from the parent, so that a bundled copy does no harm.
 * Anything else is sought in the file first, and last in the games loaded before it, for which it may be a player.
 */
final class PluginLoader extends URLClassLoader {
    private static final List<String> SHARED =
            List.of("dev.rollcall.", "jakarta.inject.", "java.", "javax.", "org.w3c.", "org.xml.");

    static {
        registerAsParallelCapable();
    }

    private final Optional<Path> jar;
    private final Map<String, byte[]> inMemory;
    private final List<PluginLoader> games;

    PluginLoader(Path jar, Catalogue catalogue) throws MalformedURLException {
        this(Optional.of(jar), Map.of(), catalogue);
        addURL(jar.toUri().toURL());
    }

    PluginLoader(Bytecode compiled, Catalogue catalogue) {
        this(Optional.empty(), compiled.classes(), catalogue);
    }

    private PluginLoader(Optional<Path> jar, Map<String, byte[]> inMemory, Catalogue catalogue) {
        super(Faults.PLUGIN_LOADER, new URL[0], PluginLoader.class.getClassLoader());
        this.jar = jar;
        this.inMemory = inMemory;
        this.games = ofGames(catalogue);
    }

    /** The loaders of the rule sets that came from files. */
    static List<PluginLoader> ofGames(Catalogue catalogue) {
        List<PluginLoader> games = new ArrayList<>();
        for (Entry<RuleSetFactory<?>> entry : catalogue.ruleSets().all()) {
            Class<?> type = entry.factory() instanceof Plain<?> plain
                    ? plain.type
                    : entry.factory().getClass();
            if (type.getClassLoader() instanceof PluginLoader loader && !games.contains(loader)) {
                games.add(loader);
            }
        }
        return games;
    }

    Optional<Path> jar() {
        return jar;
    }

    Map<String, byte[]> inMemory() {
        return inMemory;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            if (SHARED.stream().noneMatch(name::startsWith) && holds(name)) {
                return findClass(name);
            }
            return super.loadClass(name, resolve);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = inMemory.get(name);
        if (bytes != null) {
            return defineClass(name, bytes, 0, bytes.length);
        }
        if (!holds(name)) {
            for (PluginLoader game : games) {
                if (game.holds(name)) {
                    return game.loadClass(name);
                }
            }
        }
        return super.findClass(name);
    }

    private boolean holds(String name) {
        return inMemory.containsKey(name) || findResource(name.replace('.', '/') + ".class") != null;
    }

    @Override
    public @Nullable URL getResource(String name) {
        URL own = findResource(name);
        return own != null ? own : super.getResource(name);
    }
}
