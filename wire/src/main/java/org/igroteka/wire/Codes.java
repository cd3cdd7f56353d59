package org.igroteka.wire;

import io.github.classgraph.ClassInfo;
import io.github.classgraph.FieldInfo;
import io.github.classgraph.ScanResult;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.igroteka.core.ErrorCode;
import org.igroteka.core.Game;
import org.igroteka.core.Outcome;
import org.igroteka.core.Reason;
import org.igroteka.core.spi.Catalogue;

/** The codes that the page must translate: the constants that name a refusal, or a reason for a game's end. */
final class Codes {
    private static final String COMMON = "common";

    private final List<String> games = new ArrayList<>();
    private final Map<String, Set<String>> errors = new TreeMap<>();
    private final Map<String, Set<String>> reasons = new TreeMap<>();

    Codes(ScanResult classes, Catalogue catalogue) {
        for (Game game : catalogue.games()) {
            games.add(game.id());
        }
        for (Class<?> type :
                classes.getClassesImplementing(ErrorCode.class).getEnums().loadClasses()) {
            for (Object constant : type.isEnum() ? type.getEnumConstants() : new Object[0]) {
                add(errors, type, ((ErrorCode) constant).code());
            }
        }
        for (ClassInfo type : classes.getAllClasses()) {
            for (FieldInfo field : type.getDeclaredFieldInfo()) {
                String held = field.getTypeDescriptor().toString();
                if (field.isStatic() && (held.equals(Reason.class.getName()) || held.equals(Outcome.class.getName()))) {
                    add(
                            reasons,
                            type.loadClass(),
                            reasonIn(field.loadClassAndGetField()).code());
                }
            }
        }
    }

    String text() {
        return table("ERROR_CODES", errors) + "\n" + table("REASON_CODES", reasons);
    }

    private static Reason reasonIn(Field constant) {
        try {
            constant.setAccessible(true);
            Object value = constant.get(null);
            return value instanceof Outcome outcome ? outcome.reason() : (Reason) value;
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A code belongs to the game in whose package it is declared, or else to all. */
    private void add(Map<String, Set<String>> codes, Class<?> declaredIn, String code) {
        String owner = games.stream()
                .filter(game -> declaredIn.getName().startsWith("org.igroteka." + game + "."))
                .findFirst()
                .orElse(COMMON);
        codes.computeIfAbsent(owner, key -> new TreeSet<>()).add(code);
    }

    private static String table(String name, Map<String, Set<String>> codes) {
        StringBuilder text = new StringBuilder("export const " + name + " = {\n");
        codes.forEach((owner, own) -> text.append("  " + owner + ": ['" + String.join("', '", own) + "'],\n"));
        return text.append("} as const;\n").toString();
    }
}
