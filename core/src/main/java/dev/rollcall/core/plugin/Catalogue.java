package dev.rollcall.core.plugin;

import dev.rollcall.core.Player;
import dev.rollcall.core.internal.Words;
import dev.rollcall.core.internal.game.Contestant;
import dev.rollcall.core.internal.settings.Place;
import dev.rollcall.core.internal.settings.Spec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Every rule set, preset, player and kind of dice that is known. Ids match in any letter case. */
public final class Catalogue {
    private final Consumer<Object> wiring;
    private final Shelf<RuleSetFactory<?>> ruleSets = new Shelf<>("rule set");
    private final Shelf<PlayerFactory<?>> players = new Shelf<>("player");
    private final Shelf<DiceFactory<?>> dice = new Shelf<>("dice");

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

    /** Adds a factory. Its id must be new among its kind. */
    public void add(Plugin factory) {
        add(factory, null);
    }

    private void add(Plugin factory, @Nullable Path path) {
        wiring.accept(factory);
        if (factory instanceof RuleSetFactory<?> ruleSet) {
            ruleSets.add(new Entry<>(ruleSet, path));
        }
        if (factory instanceof PlayerFactory<?> player) {
            players.add(new Entry<>(player, path));
        }
        if (factory instanceof DiceFactory<?> kind) {
            dice.add(new Entry<>(kind, path));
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

    /** The presets, rule set by rule set. */
    public List<Preset> presets() {
        List<Preset> presets = new ArrayList<>();
        for (Entry<RuleSetFactory<?>> ruleSet : ruleSets.all()) {
            ruleSet.factory().presets().forEach(id -> presets.add(new Preset(id, ruleSet)));
        }
        return presets;
    }

    /** The preset with this id. */
    public Optional<Preset> preset(String id) {
        return presets().stream().filter(preset -> Words.same(preset.id(), id)).findFirst();
    }

    /** A way to make players, from words as for {@code -p}: {@code hold-at:25}. They never name a file. */
    public Function<Seat, Player<?, ?>> player(String spec) {
        return Contestant.read(Spec.parse(spec, Place.of(spec)), this)::create;
    }
}
