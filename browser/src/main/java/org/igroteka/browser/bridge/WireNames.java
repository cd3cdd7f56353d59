package org.igroteka.browser.bridge;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How Java's names are spelt on the wire. */
public final class WireNames {
    /** The property that tells the records of a sealed interface apart. */
    public static final String TYPE = "type";

    private WireNames() {}

    /** {@code TAKE_BACK} travels as {@code take-back}. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /**
     * {@code Event.TakeBack} has the type {@code take-back}, and a record outside an interface has none. The cases of a
     * sealed interface must be nested in it, since TeaVM has no other way to list them.
     */
    public static @Nullable String typeOf(Class<?> record) {
        Class<?> outer = record.getDeclaringClass();
        if (outer == null || !outer.isInterface() || !outer.isAssignableFrom(record)) {
            return null;
        }
        StringBuilder name = new StringBuilder();
        for (char letter : record.getSimpleName().toCharArray()) {
            if (Character.isUpperCase(letter) && !name.isEmpty()) {
                name.append('-');
            }
            name.append(Character.toLowerCase(letter));
        }
        return name.toString();
    }
}
