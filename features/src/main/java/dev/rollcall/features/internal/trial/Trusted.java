package dev.rollcall.features.internal.trial;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.internal.Words;
import dev.rollcall.core.internal.game.Contestant;
import dev.rollcall.core.internal.game.Setup;
import dev.rollcall.core.internal.settings.Place;
import dev.rollcall.core.internal.settings.Spec;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.lab.internal.solve.Policy;
import dev.rollcall.lab.internal.solve.Probe;
import dev.rollcall.lab.internal.solve.Solutions;
import dev.rollcall.lab.internal.solve.Solvable;
import dev.rollcall.lab.internal.submission.Side;

/** A player from the catalogue, which runs in this JVM. */
public record Trusted(Contestant contestant) implements Candidate {
    /** Reads an id with any settings, such as {@code hold-at:25}. */
    public static Trusted read(String spec, Catalogue catalogue) {
        Contestant contestant = Contestant.read(Spec.parse(spec, Place.of(Words.quote(spec))), catalogue);
        if (contestant.isHuman()) {
            throw new RollcallException("A person cannot be asked about every position. Name a computer player.");
        }
        return new Trusted(contestant);
    }

    @Override
    public String name() {
        return contestant.name();
    }

    @Override
    public Side side(Setup setup) {
        return seatedAt(setup)::create;
    }

    @Override
    public <V, A> Policy<V, A> tabulate(Setup setup, Solvable<V, A> game) {
        return Probe.of(game, seatedAt(setup), setup.catalogue()).tabulate();
    }

    boolean isOptimal() {
        return contestant.entry().id().equals(Solutions.PLAYER_ID);
    }

    private Contestant seatedAt(Setup setup) {
        if (!contestant.entry().factory().plays(setup.ruleSet())) {
            throw new RollcallException("The player " + contestant.entry() + " cannot play "
                    + setup.rules().entry().id() + ".");
        }
        return contestant;
    }
}
