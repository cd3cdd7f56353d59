package org.igroteka.server.http;

import io.javalin.config.StaticFilesConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.base.Secrets;

/** Serves the browser client from the classpath: its files, and its one page at each of the client's addresses. */
final class WebClient {
    /** A page's own path may hold a position with a dot in it, but is none of these. */
    private static final Pattern NOT_PAGES = Pattern.compile("/(api|internal|assets)(/.*)?|/[^/]*\\.\\w+");

    private WebClient() {}

    static void addFiles(StaticFilesConfig config) {
        // The build names each asset by its content.
        addFolder(config, "/assets", "/web/assets", "public, max-age=31536000, immutable");
        addFolder(config, "/", "/web", "no-cache");
    }

    private static void addFolder(StaticFilesConfig config, String path, String folder, String caching) {
        config.add(files -> {
            files.hostedPath = path;
            files.directory = folder;
            files.precompressMaxSize = Integer.MAX_VALUE;
            files.headers = Map.of("Cache-Control", caching, "Vary", "Accept-Encoding");
            // A file of no known type, as the engines' networks are, would go out uncompressed.
            files.mimeTypes.add("application/octet-stream", "net");
            files.mimeTypes.add("text/plain; charset=utf-8", "txt");
        });
    }

    /** Answers a request that neither a route nor a file took. */
    static void servePage(Context context) {
        boolean reads =
                context.method().equals(HandlerType.GET) || context.method().equals(HandlerType.HEAD);
        if (!reads || NOT_PAGES.matcher(context.path()).matches()) {
            ProblemDocument.send(Refusal.NOT_FOUND.because("there is no such route or file"), context);
            return;
        }
        String page = page();
        context.status(HttpStatus.OK)
                .header("ETag", "W/\"" + Secrets.hash(page) + "\"")
                .header("Cache-Control", "no-cache")
                .contentType("text/html; charset=utf-8")
                .result(page);
    }

    private static String page() {
        try (InputStream in = Objects.requireNonNull(WebClient.class.getResourceAsStream("/web/index.html"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
