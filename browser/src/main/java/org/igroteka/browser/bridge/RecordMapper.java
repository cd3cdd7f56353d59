package org.igroteka.browser.bridge;

import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns records into plain values and back, in the form that the server's JSON has. A plain value is null, a Boolean, a
 * Number, a String, or a List or Map of plain values.
 */
public final class RecordMapper {
    private RecordMapper() {}

    /** A declared type, with what its type variables stand for where it was declared. */
    private record Declared(Type type, Map<String, Declared> variables) {
        Declared resolved() {
            return type instanceof TypeVariable<?> variable
                    ? Objects.requireNonNull(variables.get(variable.getName())).resolved()
                    : this;
        }

        Class<?> raw() {
            return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
        }

        Declared argument(int index) {
            return new Declared(((ParameterizedType) type).getActualTypeArguments()[index], variables);
        }
    }

    public static @Nullable Object write(@Nullable Object value) {
        if (value == null || value instanceof String || value instanceof Number || value instanceof Boolean) {
            return value;
        }
        if (value instanceof Enum<?> constant) {
            return WireNames.of(constant);
        }
        if (value instanceof Collection<?> items) {
            List<@Nullable Object> list = new ArrayList<>(items.size());
            items.forEach(item -> list.add(write(item)));
            return list;
        }
        Map<@Nullable Object, @Nullable Object> properties = new LinkedHashMap<>();
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, item) -> properties.put(write(key), write(item)));
        } else if (value instanceof Record record) {
            RecordShape shape = RecordShape.of(record.getClass());
            if (shape.type() != null) {
                properties.put(WireNames.TYPE, shape.type());
            }
            for (Field component : shape.components()) {
                properties.put(component.getName(), write(RecordShape.valueOf(component, record)));
            }
        } else {
            throw new IllegalArgumentException(value.getClass().getName() + " cannot be sent to the page");
        }
        return properties;
    }

    /** A component that is left out is null, zero or false. Properties that the record lacks are ignored. */
    public static <T extends Record> T read(@Nullable Object value, Class<T> type) {
        return type.cast(readRecord(as(Map.class, value, "request"), type, Map.of()));
    }

    private static @Nullable Object read(@Nullable Object value, Declared declared, String name) {
        Class<?> type = declared.raw();
        if (value == null && !type.isPrimitive()) {
            return null;
        }
        if (type == String.class) {
            return as(String.class, value, name);
        }
        if (type == boolean.class || type == Boolean.class) {
            return value != null && as(Boolean.class, value, name);
        }
        if (type.isPrimitive() || Number.class.isAssignableFrom(type)) {
            return readNumber(value == null ? 0 : as(Number.class, value, name).doubleValue(), type, name);
        }
        if (type.isEnum()) {
            return readConstant(as(String.class, value, name), type, name);
        }
        if (type == List.class || type == Set.class) {
            Collection<@Nullable Object> items = type == List.class ? new ArrayList<>() : new LinkedHashSet<>();
            for (Object item : as(List.class, value, name)) {
                items.add(read(item, declared.argument(0).resolved(), name));
            }
            return items;
        }
        Map<?, ?> properties = as(Map.class, value, name);
        if (type == Map.class) {
            Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
            properties.forEach((key, item) -> map.put(
                    read(key, declared.argument(0).resolved(), name),
                    read(item, declared.argument(1).resolved(), name)));
            return map;
        }
        Map<String, Declared> variables = new HashMap<>();
        for (TypeVariable<?> variable : type.getTypeParameters()) {
            variables.put(variable.getName(), declared.argument(variables.size()));
        }
        return readRecord(properties, type.isInterface() ? caseOf(type, properties, name) : type, variables);
    }

    private static Object readRecord(Map<?, ?> properties, Class<?> type, Map<String, Declared> variables) {
        RecordShape shape = RecordShape.of(type);
        @Nullable Object[] values = new Object[shape.components().size()];
        for (int i = 0; i < values.length; i++) {
            Field component = shape.components().get(i);
            Declared declared = new Declared(component.getGenericType(), variables).resolved();
            values[i] = read(properties.get(component.getName()), declared, component.getName());
        }
        return shape.create(values);
    }

    private static Object readNumber(double number, Class<?> type, String name) {
        if (type == double.class || type == Double.class) {
            return number;
        }
        if ((type == int.class || type == Integer.class) && Math.abs(number) <= Integer.MAX_VALUE && number % 1 == 0) {
            return (int) number;
        }
        if ((type == long.class || type == Long.class) && Math.abs(number) < 0x1p63 && number % 1 == 0) {
            return (long) number;
        }
        throw badValue(name);
    }

    private static Object readConstant(String text, Class<?> type, String name) {
        for (Object constant : type.getEnumConstants()) {
            if (WireNames.of((Enum<?>) constant).equals(text)) {
                return constant;
            }
        }
        throw badValue(name);
    }

    private static Class<?> caseOf(Class<?> sealed, Map<?, ?> properties, String name) {
        String type = as(String.class, properties.get(WireNames.TYPE), name);
        for (Class<?> nested : sealed.getDeclaredClasses()) {
            if (type.equals(WireNames.typeOf(nested))) {
                return nested;
            }
        }
        throw badValue(name);
    }

    private static <T> T as(Class<T> kind, @Nullable Object value, String name) {
        if (value == null || !kind.isInstance(value)) {
            throw badValue(name);
        }
        return kind.cast(value);
    }

    private static IllegalArgumentException badValue(String name) {
        return new IllegalArgumentException("'" + name + "' cannot have that value");
    }
}
