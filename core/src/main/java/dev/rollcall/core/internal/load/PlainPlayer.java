package dev.rollcall.core.internal.load;

import dev.rollcall.core.Player;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.plugin.PlayerFactory;
import dev.rollcall.core.plugin.Seat;
import java.lang.reflect.Constructor;
import java.util.List;

/** A plain player, which plays the games whose views and actions have the types that it declares. */
final class PlainPlayer<C extends Record> extends Plain<C> implements PlayerFactory<C> {
    private final List<Class<?>> own;

    PlainPlayer(Class<C> settings, Constructor<?> constructor) {
        super(settings, constructor);
        own = TypeArguments.of(type, Player.class);
    }

    @Override
    public String description() {
        return "The player of the class " + type.getName() + ".";
    }

    @Override
    public boolean plays(RuleSet<?, ?, ?> rules) {
        List<Class<?>> game = TypeArguments.of(rules.getClass(), RuleSet.class);
        return fits(own.get(0), game.get(1)) && fits(own.get(1), game.get(2));
    }

    private static boolean fits(Class<?> taken, Class<?> given) {
        return given == Object.class || taken.isAssignableFrom(given);
    }

    @Override
    public Player<?, ?> create(C settings, Seat seat) {
        return (Player<?, ?>) make(settings, seat, seat.dice());
    }
}
