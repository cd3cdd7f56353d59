package org.igroteka.wire;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.classgraph.ClassGraph;
import io.github.classgraph.ClassInfo;
import io.github.classgraph.FieldInfo;
import io.github.classgraph.ScanResult;
import java.lang.reflect.Field;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** TeaVM compiles any regular expression, but at run time it refuses {@code \h} and miscounts a counted group. */
class PatternsTest {
    private static final Pattern UNSAFE = Pattern.compile("(?<!\\\\)(?:\\\\[hH]|\\)\\{\\d)");

    @Test
    void noPatternThatTheWorkersUseMisbehavesThere() throws IllegalAccessException {
        Map<String, String> patterns = new TreeMap<>();
        try (ScanResult classes = new ClassGraph()
                .acceptPackages("org.igroteka")
                .rejectPackages("org.igroteka.server", "org.igroteka.testkit", "org.igroteka.wire")
                .enableAllInfo()
                .scan()) {
            for (ClassInfo type : classes.getAllClasses()) {
                for (FieldInfo info : type.getDeclaredFieldInfo()) {
                    if (info.isStatic() && info.getTypeDescriptor().toString().equals(Pattern.class.getName())) {
                        Field field = info.loadClassAndGetField();
                        field.setAccessible(true);
                        patterns.put(type.getName() + "." + field.getName(), String.valueOf(field.get(null)));
                    }
                }
            }
        }
        assertThat(patterns)
                .isNotEmpty()
                .allSatisfy((name, pattern) -> assertThat(pattern).as(name).doesNotContainPattern(UNSAFE));
    }
}
