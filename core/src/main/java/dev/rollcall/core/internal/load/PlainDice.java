package dev.rollcall.core.internal.load;

import dev.rollcall.core.Dice;
import dev.rollcall.core.match.Cup;
import dev.rollcall.core.plugin.DiceFactory;
import java.lang.reflect.Constructor;

/** The factory for a dice class that has none. */
final class PlainDice<C extends Record> extends PlainFactory<C> implements DiceFactory<C> {
    PlainDice(Class<C> settings, Constructor<?> constructor) {
        super(settings, constructor);
    }

    @Override
    public String description() {
        return "The dice of the class " + type.getName() + ".";
    }

    @Override
    public Dice create(C settings, Cup cup) {
        return (Dice) make(settings, cup.fair());
    }
}
