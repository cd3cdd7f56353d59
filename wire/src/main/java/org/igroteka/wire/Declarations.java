package org.igroteka.wire;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.igroteka.browser.bridge.WireNames;
import org.jspecify.annotations.Nullable;

/** TypeScript's declarations of some Java types, and of all that they mention. */
final class Declarations {
    private static final Set<Class<?>> NUMBERS =
            Set.of(int.class, Integer.class, long.class, Long.class, double.class, Double.class);

    private final Map<String, Class<?>> declared = new HashMap<>();
    private final Map<String, String> texts = new TreeMap<>();

    /** Declares a record, an enum or a sealed interface, and gives its name: {@code Event.Join} is {@code EventJoin}. */
    String declare(Class<?> type) {
        String name = type.getName()
                .substring(type.getPackageName().length() + 1)
                // The class that lists a feature's calls is only a place to keep their records.
                .replaceFirst("^\\w+(Calls|Routes)\\$", "")
                .replace("$", "");
        Class<?> earlier = declared.putIfAbsent(name, type);
        if (earlier == null) {
            texts.put(name, "/** " + type.getCanonicalName() + " */\nexport " + declaration(name, type));
        } else if (earlier != type) {
            throw new IllegalArgumentException(
                    "%s and %s would both be %s in TypeScript".formatted(earlier.getName(), type.getName(), name));
        }
        return name;
    }

    String text() {
        return String.join("\n", texts.values());
    }

    /** A union of string literals. */
    static String literals(Stream<String> values) {
        String union = values.map(value -> "'" + value + "'").collect(Collectors.joining(" | "));
        return union.isEmpty() ? "never" : union;
    }

    private String declaration(String name, Class<?> type) {
        if (type.isEnum()) {
            Stream<String> names = Arrays.stream(type.getEnumConstants()).map(value -> WireNames.of((Enum<?>) value));
            return "type " + name + " = " + literals(names) + ";\n";
        }
        if (type.isSealed()) {
            return "type " + name + " = " + String.join(" | ", cases(type)) + ";\n";
        }
        if (!type.isRecord()) {
            throw new IllegalArgumentException(type.getName() + " cannot travel: use a record, an enum or a List");
        }
        List<String> parameters = new ArrayList<>();
        Arrays.stream(type.getTypeParameters()).forEach(variable -> parameters.add(variable.getName()));
        List<String> unwrapped = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        if (WireNames.typeOf(type) != null) {
            text.append("  " + WireNames.TYPE + ": '" + WireNames.typeOf(type) + "';\n");
        }
        for (RecordComponent component : type.getRecordComponents()) {
            try {
                if (component.getAccessor().isAnnotationPresent(JsonUnwrapped.class)) {
                    unwrapped.add(spell(component.getAnnotatedType()));
                } else {
                    text.append("  " + property(component) + ";\n");
                }
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(name + "." + component.getName() + ": " + e.getMessage(), e);
            }
        }
        String head = name + angled(parameters);
        return unwrapped.isEmpty()
                ? "interface " + head + " {\n" + text + "}\n"
                : "type " + head + " = " + String.join(" & ", unwrapped) + " & {\n" + text + "};\n";
    }

    /** The server leaves some nulls out, and says so with {@link JsonInclude}. */
    private String property(RecordComponent component) {
        AnnotatedType type = component.getAnnotatedType();
        boolean leftOut = component.getAccessor().isAnnotationPresent(JsonInclude.class)
                || component.getDeclaringRecord().isAnnotationPresent(JsonInclude.class);
        return leftOut && isNullable(type)
                ? component.getName() + "?: " + spellPresent(type)
                : component.getName() + ": " + spell(type);
    }

    private List<String> cases(Class<?> sealed) {
        List<String> names = new ArrayList<>();
        for (Class<?> permitted : sealed.getPermittedSubclasses()) {
            if (!permitted.isRecord() || permitted.getDeclaringClass() != sealed) {
                throw new IllegalArgumentException(permitted.getName() + " must be a record nested in its interface");
            }
            names.add(declare(permitted));
        }
        return names;
    }

    private String spell(AnnotatedType annotated) {
        String name = spellPresent(annotated);
        return isNullable(annotated) ? name + " | null" : name;
    }

    /** In {@code @Nullable Outer.Inner} the annotation may sit on either part. */
    private static boolean isNullable(@Nullable AnnotatedType annotated) {
        return annotated != null
                && (annotated.isAnnotationPresent(Nullable.class) || isNullable(annotated.getAnnotatedOwnerType()));
    }

    private String spellPresent(AnnotatedType annotated) {
        Type type = annotated.getType();
        if (type instanceof TypeVariable<?> variable) {
            return variable.getName();
        }
        if (annotated instanceof AnnotatedParameterizedType generic
                && type instanceof ParameterizedType parameterized) {
            return spellGeneric(
                    (Class<?>) parameterized.getRawType(),
                    Arrays.stream(generic.getAnnotatedActualTypeArguments())
                            .map(this::spell)
                            .toList());
        }
        if (!(type instanceof Class<?> plain) || plain.isArray() || plain == float.class || plain == char.class) {
            throw new IllegalArgumentException(type.getTypeName() + " cannot travel");
        }
        if (plain == String.class) {
            return "string";
        }
        if (plain == boolean.class || plain == Boolean.class) {
            return "boolean";
        }
        if (NUMBERS.contains(plain)) {
            return "number";
        }
        return plain == Record.class ? "unknown" : declare(plain);
    }

    private String spellGeneric(Class<?> raw, List<String> arguments) {
        if (raw == List.class || raw == Set.class) {
            String item = arguments.get(0);
            return (item.contains("|") ? "(" + item + ")" : item) + "[]";
        }
        if (raw == Map.class) {
            String map = "Record" + angled(arguments);
            return arguments.get(0).equals("string") ? map : "Partial<" + map + ">";
        }
        return declare(raw) + angled(arguments);
    }

    private static String angled(List<String> types) {
        return types.isEmpty() ? "" : "<" + String.join(", ", types) + ">";
    }
}
