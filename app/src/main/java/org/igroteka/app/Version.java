package org.igroteka.app;

import java.util.Objects;
import picocli.CommandLine.IVersionProvider;

/** This release's version, from the jar's manifest. */
public final class Version implements IVersionProvider {
    public static String number() {
        return Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "dev");
    }

    @Override
    public String[] getVersion() {
        return new String[] {"Igroteka " + number()};
    }
}
