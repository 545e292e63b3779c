package dev.rollcall.core.plugin;

import dev.rollcall.core.Player;
import dev.rollcall.core.PluginException;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.internal.load.LoadFaults;
import dev.rollcall.core.internal.load.PluginFile;
import dev.rollcall.core.shared.Contestant;
import dev.rollcall.core.shared.Place;
import dev.rollcall.core.shared.PluginPaths;
import dev.rollcall.core.shared.PluginSpec;
import dev.rollcall.core.shared.SettingField;
import dev.rollcall.core.shared.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** Every rule set, preset, player and kind of dice that is known. Ids match in any letter case. */
public final class Catalogue {
    private final Consumer<Object> wiring;
    private final Shelf<RuleSetFactory<?>> ruleSets = new Shelf<>("rule set");
    private final Shelf<PlayerFactory<?>> players = new Shelf<>("player");
    private final Shelf<DiceFactory<?>> dice = new Shelf<>("dice");
    private final List<Preset> presets = new CopyOnWriteArrayList<>();

    private final List<Plugin> plugins = new CopyOnWriteArrayList<>();

    private Catalogue(Consumer<Object> wiring) {
        this.wiring = wiring;
    }

    /** The plug-ins that {@code ServiceLoader} finds on the class path. */
    public static Catalogue discover() {
        return discover(factory -> {});
    }

    /** The same, with each factory handed to {@code wiring}, which may inject what it needs. */
    public static Catalogue discover(Consumer<Object> wiring) {
        Catalogue catalogue = new Catalogue(wiring);
        ServiceLoader.load(Plugin.class, Catalogue.class.getClassLoader()).forEach(catalogue::add);
        return catalogue;
    }

    /** Adds a factory. No other factory of the same kind may have its id, unless that is a replaceable built-in. */
    public synchronized void add(Plugin factory) {
        List<RollcallException> clashes = shelve(factory, factory.id(), null);
        if (!clashes.isEmpty()) {
            throw clashes.get(0);
        }
    }

    /**
     * Loads jars, zips, {@code .java} files, or the jars and {@code .java} files of a folder, each separately. A broken
     * plug-in is left out, and the others are loaded. A file that is already loaded is not loaded again.
     *
     * @return the problems found, with messages for the user
     * @throws RollcallException if there is no such file or folder
     */
    public synchronized List<RollcallException> add(Path... paths) {
        List<Path> files = Stream.of(paths)
                .flatMap(path -> PluginPaths.files(path).stream())
                .distinct()
                .toList();
        Map<Path, List<RollcallException>> problems = new LinkedHashMap<>();
        Map<Path, Integer> gamesKnown = new LinkedHashMap<>();
        for (Path file : files) {
            gamesKnown.put(file, ruleSets.all().size());
            problems.put(file, load(file));
        }
        // A player may have failed to load because its game was in a later file, so try it again.
        gamesKnown.forEach((file, known) -> {
            if (known < ruleSets.all().size() && !holds(file)) {
                problems.put(file, load(file));
            }
        });
        return problems.values().stream().flatMap(List::stream).toList();
    }

    /**
     * Loads one folder or zip as one project, as marking does: its {@code .java} files, at any depth, are compiled
     * together, and its small data files become resources. Any other file is loaded as by {@link #add(Path...)}.
     *
     * @return the problems found, with messages for the user
     * @throws RollcallException if there is no such file or folder
     */
    @API(status = API.Status.INTERNAL)
    public synchronized List<RollcallException> addAsOne(Path path) {
        return Files.isDirectory(path) ? load(path) : add(path);
    }

    private boolean holds(Path file) {
        return Stream.of(ruleSets, players, dice)
                .anyMatch(shelf -> !shelf.from(file).isEmpty());
    }

    private List<RollcallException> load(Path file) {
        if (holds(file)) {
            return List.of();
        }
        PluginFile pluginFile = PluginFile.load(file, this);
        List<RollcallException> problems = new ArrayList<>(pluginFile.problems());
        for (Plugin factory : pluginFile.factories()) {
            try {
                // It is asked only once, so that the id which is stored is the one that was checked.
                String id = Objects.requireNonNull(factory.id(), "id() gave null");
                examine(factory, id, file);
                problems.addAll(shelve(factory, id, file));
            } catch (RuntimeException | LinkageError | StackOverflowError e) {
                problems.add(LoadFaults.explain(file, e));
            }
        }
        return problems;
    }

    /** Calls now the methods that any command may call, so that a fault in them affects only this plug-in. */
    private static void examine(Plugin factory, String id, Path file) {
        if (!id.matches("[\\p{L}\\p{N}_$][\\p{L}\\p{M}\\p{N}_$. -]{0,79}") || PluginPaths.namesCode(id)) {
            throw new PluginException(
                    file + ": " + Words.quote(id) + " cannot be an id. Use up to 80 letters, digits and hyphens.");
        }
        Objects.requireNonNull(factory.description(), "description() gave null");
        SettingField.of(Objects.requireNonNull(factory.settings(), "settings() gave null"));
        if (factory instanceof RuleSetFactory<?> ruleSet) {
            ruleSet.presets().forEach(preset -> new Preset(preset, new Entry<>(ruleSet, id, file)).text());
        }
    }

    private List<RollcallException> shelve(Plugin factory, String id, @Nullable Path path) {
        List<RollcallException> clashes = new ArrayList<>();
        wiring.accept(factory);
        plugins.add(factory);
        if (factory instanceof RuleSetFactory<?> ruleSet) {
            Entry<RuleSetFactory<?>> entry = ruleSets.add(ruleSet, id, path, clashes);
            settleGameId(entry.id(), entry);
            if (clashes.isEmpty()) {
                ruleSet.presets().forEach(preset -> shelve(new Preset(preset, entry), clashes));
            }
        }
        if (factory instanceof PlayerFactory<?> player) {
            players.add(player, id, path, clashes);
        }
        if (factory instanceof DiceFactory<?> kind) {
            dice.add(kind, id, path, clashes);
        }
        return clashes;
    }

    /** Rule sets and presets share their ids, and a replaceable built-in gives way to either, whichever came first. */
    private void settleGameId(String id, Entry<RuleSetFactory<?>> claimant) {
        if (!claimant.isReplaceable()) {
            ruleSets.free(id);
            presets.removeIf(preset -> preset.ruleSet().isReplaceable() && Words.same(preset.id(), id));
        } else if (preset(id)
                .filter(preset -> !preset.ruleSet().isReplaceable())
                .isPresent()) {
            ruleSets.free(id);
        }
    }

    private void shelve(Preset preset, List<RollcallException> clashes) {
        settleGameId(preset.id(), preset.ruleSet());
        Optional<Entry<RuleSetFactory<?>>> owner = preset(preset.id())
                .map(Preset::ruleSet)
                .or(() -> ruleSets.find(preset.id()).filter(other -> !other.equals(preset.ruleSet())));
        if (owner.isEmpty()) {
            presets.add(preset);
        } else if (!preset.ruleSet().isReplaceable() || owner.get().isReplaceable()) {
            clashes.add(new PluginException("The game id " + Words.quote(preset.id()) + " is used twice: by "
                    + owner.get() + ", and by a preset of " + preset.ruleSet()
                    + ", which is left out.\nGive that preset another id."));
        }
    }

    /** The rule sets. */
    public Shelf<RuleSetFactory<?>> ruleSets() {
        return ruleSets;
    }

    /** The players. */
    public Shelf<PlayerFactory<?>> players() {
        return players;
    }

    /** The kinds of dice. */
    public Shelf<DiceFactory<?>> dice() {
        return dice;
    }

    /** The classes that hold the plug-ins' own Cucumber steps, in the order in which they were loaded. */
    @API(status = API.Status.INTERNAL)
    public List<Class<?>> cucumberSteps() {
        return plugins.stream()
                .flatMap(plugin -> plugin.cucumberSteps().stream())
                .distinct()
                .toList();
    }

    /** The presets, rule set by rule set. */
    public List<Preset> presets() {
        return presets.stream()
                .sorted(Comparator.comparing(
                        preset -> Words.key(preset.ruleSet().id())))
                .toList();
    }

    /** The preset with this id. */
    public Optional<Preset> preset(String id) {
        return presets.stream().filter(preset -> Words.same(preset.id(), id)).findFirst();
    }

    /** A function that makes players, from text as for {@code -p}: {@code hold-at:25}. The text cannot name a file. */
    public Function<Seat, Player<?, ?>> player(String spec) {
        return Contestant.read(PluginSpec.parse(spec, Place.of(spec)), this)::create;
    }
}
