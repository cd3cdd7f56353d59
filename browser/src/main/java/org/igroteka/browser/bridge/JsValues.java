package org.igroteka.browser.bridge;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Copies the plain values of {@link RecordMapper} to JavaScript and back. */
public final class JsValues {
    private JsValues() {}

    public static @Nullable JSObject toJs(@Nullable Object value) {
        if (value == null) {
            return null;
        }
        if (value instanceof String text) {
            return JSString.valueOf(text);
        }
        if (value instanceof Number number) {
            return JSNumber.valueOf(number.doubleValue());
        }
        if (value instanceof Boolean flag) {
            return JSBoolean.valueOf(flag);
        }
        JSArray<JSObject> array = new JSArray<>();
        if (value instanceof List<?> items) {
            for (Object item : items) {
                array.push(toJs(item));
            }
            return array;
        }
        for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
            addEntry(array, (String) entry.getKey(), toJs(entry.getValue()));
        }
        return fromEntries(array);
    }

    public static @Nullable Object fromJs(@Nullable JSObject value) {
        if (value == null || JSObjects.isUndefined(value)) {
            return null;
        }
        return switch (JSObjects.typeOf(value)) {
            case "string" -> ((JSString) value).stringValue();
            case "number" -> ((JSNumber) value).doubleValue();
            case "boolean" -> ((JSBoolean) value).booleanValue();
            default -> JSArray.isArray(value) ? listFrom(values(value)) : mapFrom(value);
        };
    }

    private static List<@Nullable Object> listFrom(JSArray<JSObject> array) {
        List<@Nullable Object> list = new ArrayList<>();
        for (int i = 0, length = array.getLength(); i < length; i++) {
            list.add(fromJs(array.get(i)));
        }
        return list;
    }

    private static Map<String, @Nullable Object> mapFrom(JSObject object) {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        JSArray<JSObject> values = values(object);
        String[] keys = keys(object);
        for (int i = 0; i < keys.length; i++) {
            map.put(keys[i], fromJs(values.get(i)));
        }
        return map;
    }

    @JSBody(
            params = {"entries", "key", "value"},
            script = "entries.push([key, value]);")
    private static native void addEntry(JSObject entries, String key, @Nullable JSObject value);

    /** Unlike assignment, this keeps a key named {@code __proto__}, which a record's tag may be. */
    @JSBody(params = "entries", script = "return Object.fromEntries(entries);")
    private static native JSObject fromEntries(JSObject entries);

    @JSBody(params = "object", script = "return Object.keys(object);")
    private static native String[] keys(JSObject object);

    @JSBody(params = "object", script = "return Object.values(object);")
    private static native JSArray<JSObject> values(JSObject object);
}
