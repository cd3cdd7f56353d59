package org.igroteka.search;

import org.teavm.interop.PlatformMarker;
import org.teavm.interop.Platforms;

/** Tells the JVM from a browser, which has no threads, files or vector instructions to offer. */
public final class Platform {
    private Platform() {}

    /** TeaVM takes this for the constant true, and so never compiles the branches that only a JVM can run. */
    @PlatformMarker
    public static boolean isBrowser() {
        return false;
    }

    /** Whether a browser runs the code as WebAssembly. In TeaVM's JavaScript, a {@code long} is very slow. */
    @PlatformMarker(Platforms.WEBASSEMBLY_GC)
    public static boolean isWebAssembly() {
        return false;
    }
}
