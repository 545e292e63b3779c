package dev.rollcall.core.shared;

import dev.rollcall.core.Aim;
import dev.rollcall.core.PluginException;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.internal.load.SeatRange;
import dev.rollcall.core.internal.load.TypeArguments;
import dev.rollcall.core.internal.settings.Binder;
import dev.rollcall.core.picture.Drawing;
import dev.rollcall.core.plugin.Entry;
import dev.rollcall.core.plugin.RuleSetFactory;
import dev.rollcall.core.plugin.SettingException;
import java.util.List;
import java.util.Objects;

/**
 * A rule set, with the factory and the settings that made it.
 *
 * @param aim the rule set's own, unless the user has chosen another
 */
public record Rules(Entry<RuleSetFactory<?>> entry, int revision, Record settings, RuleSet<?, ?, ?> ruleSet, Aim aim) {
    /** The most seats in any game. */
    public static final int MAX_SEATS = 100;

    /**
     * Makes the rules for the given number of seats.
     *
     * @param factory the entry's own, or that of an earlier revision
     * @param seatsPlace where the seats were given
     */
    public static <C extends Record> Rules read(
            Entry<RuleSetFactory<?>> entry, RuleSetFactory<C> factory, Node written, int seats, Place seatsPlace) {
        C settings = Binder.bind(factory.settings(), written, "the rules of " + entry.id());
        SeatRange range = SeatRange.of(factory, () -> settings);
        int least = range.least();
        int most = Math.min(range.most(), MAX_SEATS);
        if (seats < least || seats > most) {
            throw seatsPlace.error(
                    entry.id() + " has " + (least == most ? "" : least + " to ") + Words.count(most, "seat") + ", but "
                            + Words.count(seats, "player") + (seats == 1 ? " is" : " are") + " given.");
        }
        try {
            factory.checkSeats(settings, seats);
            RuleSet<?, ?, ?> made = Objects.requireNonNull(factory.create(settings), "create gave null");
            requireDrawingOfView(entry, made);
            return new Rules(
                    entry, factory.revision(), settings, made, Objects.requireNonNull(made.aim(), "aim gave null"));
        } catch (SettingException refusal) {
            throw Binder.placed(refusal, written);
        } catch (Throwable thrown) {
            throw Faults.blame("The rule set " + entry, "while it was being made", thrown);
        }
    }

    /** The compiler accepts a drawing of the whole state, which would fail later with a ClassCastException. */
    private static void requireDrawingOfView(Entry<?> entry, RuleSet<?, ?, ?> rules) {
        if (rules instanceof Drawing<?, ?> && !Abilities.movesAtOnce(rules)) {
            List<Class<?>> types = Abilities.typesOf(rules);
            Class<?> drawn = TypeArguments.of(rules.getClass(), Drawing.class).get(0);
            Class<?> view = types.get(1);
            if (drawn == types.get(0) && !drawn.isAssignableFrom(view) && !view.isAssignableFrom(drawn)) {
                throw new PluginException("The rule set " + entry + " draws its " + drawn.getSimpleName()
                        + ", but a drawing gets only one seat's view.\nWrite " + view.getSimpleName() + " in place of "
                        + drawn.getSimpleName() + ", after 'Drawing<' and in the method draw.");
            }
        }
    }

    /** The fewest and the most seats that these rules can have. */
    public List<Integer> extremeSeatCounts() {
        SeatRange range = SeatRange.of(entry.factory(), this::settings);
        return List.of(range.least(), Math.min(range.most(), MAX_SEATS));
    }

    public Rules withAim(Aim other) {
        return new Rules(entry, revision, settings, ruleSet, other);
    }
}
