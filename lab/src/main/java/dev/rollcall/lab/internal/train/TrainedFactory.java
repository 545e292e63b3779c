package dev.rollcall.lab.internal.train;

import dev.rollcall.core.Player;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.plugin.PlayerFactory;
import dev.rollcall.core.plugin.Plugin;
import dev.rollcall.core.plugin.Seat;
import dev.rollcall.core.shared.Contestant;
import dev.rollcall.core.shared.Setup;

/** Offers a learner's policy so far as an ordinary player, so that it can be solved and simulated like any other. */
public final class TrainedFactory implements PlayerFactory<Plugin.NoSettings> {
    private final String id;
    private final Trainer<?, ?, ?> trainer;

    private TrainedFactory(String id, Trainer<?, ?, ?> trainer) {
        this.id = id;
        this.trainer = trainer;
    }

    /** Adds the policy to the set-up's catalogue, under an id that is free. */
    public static Contestant register(Setup setup, Trainer<?, ?, ?> trainer) {
        Catalogue catalogue = setup.catalogue();
        String id = "trained-" + setup.seats().get(0).entry().id();
        while (catalogue.players().find(id).isPresent()) {
            id += "'";
        }
        catalogue.add(new TrainedFactory(id, trainer));
        return new Contestant(id, catalogue.players().find(id).orElseThrow(), new NoSettings());
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String description() {
        return "What a learner has learnt so far.";
    }

    @Override
    public Class<NoSettings> settings() {
        return NoSettings.class;
    }

    /** It is never offered for another game. */
    @Override
    public boolean plays(RuleSet<?, ?, ?> rules) {
        return false;
    }

    @Override
    public Player<?, ?> create(NoSettings settings, Seat seat) {
        return trainer.create(seat);
    }
}
