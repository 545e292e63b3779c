package dev.rollcall.lab.internal.check;

import dev.rollcall.core.Handful;
import dev.rollcall.core.Throw;
import dev.rollcall.core.shared.RecordShape;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds a view or an action again from its parts, as a player in a child JVM would receive it. */
final class PlainValues {
    private static final Set<Class<?>> SIMPLE = Set.of(
            String.class,
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class,
            Handful.class,
            Throw.class);

    private PlainValues() {}

    /** The copy. It throws a {@code PluginException} if a part is of a kind that cannot be sent. */
    static @Nullable Object copy(@Nullable Object value) {
        if (value == null || value instanceof Enum || SIMPLE.contains(value.getClass())) {
            return value;
        } else if (value instanceof Record record) {
            return copyRecord(record);
        } else if (value instanceof Optional<?> optional) {
            return optional.map(PlainValues::copy);
        } else if (value instanceof List<?> list) {
            return list.stream().map(PlainValues::copy).toList();
        } else if (value instanceof Set<?> set) {
            return Collections.unmodifiableSet(
                    new LinkedHashSet<>(set.stream().map(PlainValues::copy).toList()));
        } else if (value instanceof Map<?, ?> map) {
            Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
            map.forEach((key, entry) -> copy.put(copy(key), copy(entry)));
            return Collections.unmodifiableMap(copy);
        }
        throw RecordShape.cannotBeSent(value);
    }

    private static Object copyRecord(Record record) {
        RecordShape shape = RecordShape.of(record.getClass());
        @Nullable Object[] members = new Object[shape.size()];
        Arrays.setAll(members, i -> copy(shape.member(record, i)));
        return shape.make(members);
    }
}
