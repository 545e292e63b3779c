package dev.rollcall.core.internal.load;

import dev.rollcall.core.Dice;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.Table;
import dev.rollcall.core.internal.settings.Binder;
import dev.rollcall.core.internal.settings.Node;
import dev.rollcall.core.internal.settings.Place;
import dev.rollcall.core.plugin.RuleSetFactory;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A plain rule set. It has no way to state its seats, so it is tried: a number suits it if it keeps that many scores. */
final class PlainRules<C extends Record> extends Plain<C> implements RuleSetFactory<C> {
    private static final int MOST_SEATS = 10;

    private record Range(int least, int most) {}

    private @Nullable Range seats;

    PlainRules(Class<C> settings, Constructor<?> constructor) {
        super(settings, constructor);
    }

    @Override
    public String description() {
        return "The game of the class " + type.getName() + ".";
    }

    @Override
    public RuleSet<?, ?, ?> create(C settings) {
        return (RuleSet<?, ?, ?>) make(settings);
    }

    @Override
    public int minSeats() {
        return seats().least();
    }

    @Override
    public int maxSeats() {
        return seats().most();
    }

    private synchronized Range seats() {
        if (seats == null) {
            List<Integer> suited = IntStream.rangeClosed(2, MOST_SEATS)
                    .filter(this::suits)
                    .boxed()
                    .toList();
            if (!suited.isEmpty()) {
                seats = new Range(suited.get(0), suited.get(suited.size() - 1));
            } else {
                // Rules that suit no number are broken, and playing them shows how.
                seats = suits(1) ? new Range(1, 1) : new Range(2, MOST_SEATS);
            }
        }
        return seats;
    }

    private boolean suits(int count) {
        try {
            return scoresKept(create(Binder.bind(settings(), Node.Mapping.empty(Place.of(id())), id())), count)
                    == count;
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError refusal) {
            return false;
        }
    }

    private static <S> int scoresKept(RuleSet<S, ?, ?> rules, int count) {
        return rules.result(rules.start(count, Table.with(Dice.seeded(0))))
                .scores()
                .size();
    }
}
