package org.igroteka.server.push;

import java.util.regex.Pattern;

/** The browsers' push services. A client chooses its endpoint, so without this list it could aim the server anywhere. */
public final class PushServices {
    private static final int MAX_LENGTH = 2_048;

    /** Chrome's and Chromium's, Firefox's, Safari's and Edge's; with no user, port or fragment. */
    private static final Pattern ENDPOINT = Pattern.compile("""
            https://
            (fcm\\.googleapis\\.com | jmt17\\.google\\.com
            | [a-z0-9-]+\\.(push\\.services\\.mozilla\\.com | push\\.apple\\.com | notify\\.windows\\.com))
            /[A-Za-z0-9/?=&:+._~%-]*""", Pattern.COMMENTS);

    private static final Pattern BROKEN_ESCAPE = Pattern.compile("%(?!\\p{XDigit}{2})");

    private PushServices() {}

    public static boolean isKnown(String endpoint) {
        return endpoint.length() <= MAX_LENGTH
                && ENDPOINT.matcher(endpoint).matches()
                && !BROKEN_ESCAPE.matcher(endpoint).find();
    }
}
