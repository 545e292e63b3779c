package dev.rollcall.classic.internal;

import dev.rollcall.core.RuleSet;
import dev.rollcall.core.picture.Cover;
import dev.rollcall.core.plugin.RuleSetFactory;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What the factories of the classic games have in common. Most have one preset, and are small enough to solve. */
abstract class ClassicPlugin<C extends Record> implements RuleSetFactory<C>, Cover {
    private final String id;
    private final String title;
    private final String description;
    private final Class<C> settings;
    private final Function<C, RuleSet<?, ?, ?>> rules;

    ClassicPlugin(String id, String title, String description, Class<C> settings, Function<C, RuleSet<?, ?, ?>> rules) {
        this.id = id;
        this.title = title;
        this.description = description;
        this.settings = settings;
        this.rules = rules;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Optional<String> coverTitle() {
        return Optional.of(title);
    }

    @Override
    public String description() {
        return description;
    }

    @Override
    public Class<C> settings() {
        return settings;
    }

    @Override
    public RuleSet<?, ?, ?> create(C chosen) {
        return rules.apply(chosen);
    }

    @Override
    public List<String> presets() {
        return List.of(id);
    }

    @Override
    public Optional<String> computer(int seat) {
        return Optional.of("optimal");
    }

    @Override
    public boolean isReplaceableBuiltIn() {
        return true;
    }
}
