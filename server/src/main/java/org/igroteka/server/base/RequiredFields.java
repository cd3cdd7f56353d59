package org.igroteka.server.base;

import com.fasterxml.jackson.databind.JsonNode;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Refuses a request that leaves out, or gives as null, anything that its record does not mark as nullable. */
final class RequiredFields {
    /** Reflection parses a component's annotations anew each time that it is asked. */
    private static final ClassValue<Map<String, AnnotatedType>> COMPONENTS = new ClassValue<>() {
        @Override
        protected Map<String, AnnotatedType> computeValue(Class<?> type) {
            Map<String, AnnotatedType> components = new LinkedHashMap<>();
            if (type.isRecord()) {
                for (RecordComponent component : type.getRecordComponents()) {
                    components.put(component.getName(), component.getAnnotatedType());
                }
            }
            return components;
        }
    };

    private RequiredFields() {}

    static void check(JsonNode object, Class<?> record) {
        checkComponents(object, record, "");
    }

    private static void checkComponents(JsonNode object, Class<?> record, String prefix) {
        COMPONENTS.get(record).forEach((name, type) -> checkValue(object.path(name), type, prefix + name));
    }

    private static void checkValue(JsonNode value, AnnotatedType type, String place) {
        if (value.isMissingNode() || value.isNull()) {
            if (!type.isAnnotationPresent(Nullable.class)) {
                throw Refusal.BAD_REQUEST.because("'" + place + "' is missing");
            }
        } else if (value.isArray() && type instanceof AnnotatedParameterizedType list) {
            for (int i = 0; i < value.size(); i++) {
                checkValue(value.get(i), list.getAnnotatedActualTypeArguments()[0], place + "[" + i + "]");
            }
        } else if (type.getType() instanceof Class<?> record) {
            checkComponents(value, record, place + ".");
        }
    }
}
