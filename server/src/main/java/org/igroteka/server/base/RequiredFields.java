package org.igroteka.server.base;

import com.fasterxml.jackson.databind.JsonNode;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.RecordComponent;
import org.jspecify.annotations.Nullable;

/** Refuses a request that leaves out, or gives as null, anything that its record does not mark as nullable. */
final class RequiredFields {
    private RequiredFields() {}

    static void check(JsonNode object, Class<?> record) {
        checkComponents(object, record, "");
    }

    private static void checkComponents(JsonNode object, Class<?> record, String prefix) {
        if (record.isRecord()) {
            for (RecordComponent component : record.getRecordComponents()) {
                String name = component.getName();
                checkValue(object.path(name), component.getAnnotatedType(), prefix + name);
            }
        }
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
