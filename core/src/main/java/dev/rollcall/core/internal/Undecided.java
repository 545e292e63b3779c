package dev.rollcall.core.internal;

import dev.rollcall.core.Throw;
import java.lang.reflect.Constructor;
import java.util.function.Function;

/** The way to a kind of throw that only the general solver needs, and that is therefore kept out of the public API. */
public final class Undecided {
    private static final Constructor<? extends Throw> MAKER = maker();

    private Undecided() {}

    /**
     * A throw that is decided only as far as it is looked at. Each question that is put to it goes to {@code settle},
     * which gives a throw to answer from. The same question is always an equal function.
     */
    public static Throw of(Function<Function<Throw, ?>, Throw> settle) {
        try {
            return MAKER.newInstance(settle);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the constructor was made accessible, and throws nothing", e);
        }
    }

    private static Constructor<? extends Throw> maker() {
        Constructor<? extends Throw> maker;
        try {
            maker = Throw.class
                    .getPermittedSubclasses()[0]
                    .asSubclass(Throw.class)
                    .getDeclaredConstructor(Function.class);
        } catch (NoSuchMethodException e) {
            throw new LinkageError("Throw permits one subclass, which takes a function", e);
        }
        maker.setAccessible(true);
        return maker;
    }
}
