package org.igroteka.browser.bridge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A record's components, found through its fields, because TeaVM has no {@code getRecordComponents}. */
final class RecordShape {
    private static final Map<Class<?>, RecordShape> KNOWN = new HashMap<>();

    private final Class<?> record;
    private final List<Field> components = new ArrayList<>();
    private final @Nullable String type;

    private RecordShape(Class<?> record) {
        this.record = record;
        this.type = WireNames.typeOf(record);
        for (Field field : record.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers())) {
                field.setAccessible(true);
                components.add(field);
            }
        }
    }

    static RecordShape of(Class<?> record) {
        return KNOWN.computeIfAbsent(record, RecordShape::new);
    }

    List<Field> components() {
        return components;
    }

    /** Its name among the cases of a sealed interface, if it is one. */
    @Nullable
    String type() {
        return type;
    }

    static @Nullable Object valueOf(Field component, Object instance) {
        try {
            return component.get(instance);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Calls the canonical constructor, and lets its refusals through. */
    Object create(@Nullable Object[] values) {
        Object[] types = components.stream().map(Field::getType).toArray();
        for (Constructor<?> constructor : record.getDeclaredConstructors()) {
            if (Arrays.equals(constructor.getParameterTypes(), types)) {
                try {
                    constructor.setAccessible(true);
                    return constructor.newInstance(values);
                } catch (InvocationTargetException e) {
                    throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
                } catch (ReflectiveOperationException e) {
                    throw new IllegalStateException(e);
                }
            }
        }
        throw new IllegalArgumentException(record.getName() + " cannot be read from a request");
    }
}
