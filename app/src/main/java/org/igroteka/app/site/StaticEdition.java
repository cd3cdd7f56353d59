package org.igroteka.app.site;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;

/** The built browser client, as it is when it runs with no server. */
public final class StaticEdition {
    /** Tells the page that it has no server. */
    static final String MARK = "<meta name=\"igroteka-edition\" content=\"static\" />";

    private static final String PAGE = "index.html";

    private StaticEdition() {}

    /** The site's files by their paths. Assets come first, so that a live site never names one that it lacks. */
    public static Map<String, byte[]> files() throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (String path : text("/web-files.txt").lines().toList()) {
            files.put(path, bytes("/web/" + path));
        }
        // The server's page names its files from the root, but a site may lie under any path.
        files.put(PAGE, marked(text("/web/" + PAGE).replace("=\"/", "=\"./")));
        return files;
    }

    public static byte[] singleFile() throws IOException {
        return marked(text("/single-file.html"));
    }

    private static byte[] marked(String page) {
        return page.replaceFirst("<title>", MARK + "\n    <title>").getBytes(StandardCharsets.UTF_8);
    }

    private static String text(String resource) throws IOException {
        return new String(bytes(resource), StandardCharsets.UTF_8);
    }

    private static byte[] bytes(String resource) throws IOException {
        try (InputStream in = StaticEdition.class.getResourceAsStream(resource)) {
            if (in == null) {
                throw new IllegalStateException("this build lacks " + resource + "; build it again with mvn package");
            }
            return in.readAllBytes();
        }
    }
}
