package org.igroteka.browser.build;

import org.teavm.extension.introspect.IntrospectMethod;
import org.teavm.extension.spi.reflection.SimpleReflectionPolicy;

/** Has TeaVM keep the fields and constructors of our records, which the mapper reaches by reflection. */
public final class RecordReflection extends SimpleReflectionPolicy {
    @Override
    protected void setup() {
        selectClasses(inPackage("org.igroteka", true).and(extending(Record.class)))
                .reflectableFields(INSTANCE)
                .reflectableMethods(IntrospectMethod::isConstructor);
    }
}
