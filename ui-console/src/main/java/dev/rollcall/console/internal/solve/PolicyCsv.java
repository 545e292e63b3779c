package dev.rollcall.console.internal.solve;

import com.google.common.collect.Iterators;
import dev.rollcall.console.internal.terminal.Screen;
import dev.rollcall.lab.shared.Csv;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What the policy tables of all games have in common, whether or not anything is hidden. */
final class PolicyCsv {
    private static final int ROWS_AT_ONCE = 4096;
    private static final int MOST_ACTION_COLUMNS = 100;

    private PolicyCsv() {}

    /** Each action that is legal anywhere gets a column. If there are too many, none does. */
    static <A> List<A> columns(Stream<? extends Collection<A>> legal) {
        Set<A> actions = new LinkedHashSet<>();
        legal.forEachOrdered(actions::addAll);
        return actions.size() > MOST_ACTION_COLUMNS ? List.of() : List.copyOf(actions);
    }

    /** A policy can have millions of rows, so they are printed as they are worked out. */
    static <T> void print(Iterator<List<T>> rows, Screen screen) {
        Iterator<List<List<T>>> batches = Iterators.partition(rows, ROWS_AT_ONCE);
        while (screen.failure().isEmpty() && batches.hasNext()) {
            screen.print(Csv.of(batches.next()));
        }
    }
}
