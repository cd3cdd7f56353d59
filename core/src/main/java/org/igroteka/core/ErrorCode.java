package org.igroteka.core;

import java.util.Locale;

/** A cause of refusal. Enums implement this, so that each code is declared once and all of them can be listed. */
public interface ErrorCode {
    /** The name of the enum's constant, such as {@code SPLITS_HIVE}. */
    String name();

    /** The name in kebab case, as {@link InputException#code()} gives it. */
    default String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
