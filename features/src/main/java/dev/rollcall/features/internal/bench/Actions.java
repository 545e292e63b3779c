package dev.rollcall.features.internal.bench;

import dev.rollcall.core.internal.Values;
import dev.rollcall.core.internal.Words;
import java.util.List;

/** Actions by the names that saves and the prompt give them. */
public final class Actions {
    private Actions() {}

    public static List<String> names(List<?> actions) {
        return actions.stream().map(Values::name).toList();
    }

    public static <A> A named(String name, List<A> legal) {
        return legal.stream()
                .filter(action -> Values.name(action).equals(name))
                .findFirst()
                .or(() -> legal.stream()
                        .filter(action -> Words.same(Values.name(action), name))
                        .findFirst())
                .orElseThrow(() ->
                        new Unmet(Words.quote(name) + " is not legal here. " + Words.suggest(name, names(legal))));
    }
}
