package dev.rollcall.lab.internal.isolation;

import dev.rollcall.core.PluginException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** How one record class is taken apart and put together again. */
final class Shape {
    private static final ClassValue<Shape> KNOWN = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            return new Shape(type);
        }
    };

    private final Class<?> type;
    private final Field[] fields;
    private final Constructor<?> constructor;

    private Shape(Class<?> type) {
        this.type = type;
        RecordComponent[] members = type.getRecordComponents();
        try {
            fields = new Field[members.length];
            for (int i = 0; i < members.length; i++) {
                fields[i] = type.getDeclaredField(members[i].getName());
                fields[i].setAccessible(true);
            }
            constructor = type.getDeclaredConstructor(
                    Arrays.stream(members).map(RecordComponent::getType).toArray(Class<?>[]::new));
            constructor.setAccessible(true);
        } catch (ReflectiveOperationException e) {
            throw failed(type, e);
        }
    }

    static Shape of(Class<?> record) {
        return KNOWN.get(record);
    }

    int size() {
        return fields.length;
    }

    @Nullable
    Object member(Object record, int index) {
        try {
            return fields[index].get(record);
        } catch (IllegalAccessException e) {
            throw failed(type, e);
        }
    }

    Object make(@Nullable Object[] members) {
        try {
            return constructor.newInstance(members);
        } catch (ReflectiveOperationException | IllegalArgumentException e) {
            throw failed(type, e);
        }
    }

    private static PluginException failed(Class<?> type, Exception failure) {
        return new PluginException(
                "The record " + type.getName() + " cannot be made again from its members.\n"
                        + "Declare its collections as List, Set or Map, and let its constructor accept its own members.",
                failure);
    }
}
