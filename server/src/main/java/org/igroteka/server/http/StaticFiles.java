package org.igroteka.server.http;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.eclipse.jetty.http.MimeTypes;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.base.Secrets;
import org.jspecify.annotations.Nullable;

/** The browser client's files, from the classpath. Each is read and compressed once. */
final class StaticFiles {
    private static final int MAX_FILE_PATH = 256;
    private static final String INDEX = "/index.html";
    private static final Pattern NOT_PAGES = Pattern.compile("/(api|internal)(/.*)?");
    private static final Pattern FILE = Pattern.compile("(/[\\w-][\\w.-]*)*/[\\w-][\\w.-]*\\.\\w+");
    /** A page's own path may hold a position with a dot in it, but not these. */
    private static final Pattern FILES_ONLY = Pattern.compile("/assets/.*|/[^/]*\\.\\w+");

    private static final Map<String, String> TYPES =
            Map.of("webmanifest", "application/manifest+json", "js", "text/javascript");

    private final Map<String, Asset> assets = new ConcurrentHashMap<>();

    private static final class Asset {
        final String type;
        final byte[] plain;
        final byte[] gzipped;
        final String etag;

        Asset(String type, byte[] plain) throws IOException {
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            try (OutputStream out = new GZIPOutputStream(packed)) {
                out.write(plain);
            }
            this.type = type;
            this.plain = plain;
            this.gzipped = packed.toByteArray();
            this.etag = "W/\"" + Secrets.hash(new String(plain, StandardCharsets.ISO_8859_1)) + "\"";
        }
    }

    /** Answers a request that no route took: with a file or, for an address of the client's own, with its page. */
    void serve(Context context) {
        String path = context.path();
        boolean reads =
                context.method().equals(HandlerType.GET) || context.method().equals(HandlerType.HEAD);
        if (!reads || NOT_PAGES.matcher(path).matches()) {
            throw Refusal.NOT_FOUND.because("there is no such route");
        }
        Asset asset = find(path)
                .or(() -> FILES_ONLY.matcher(path).matches() ? Optional.empty() : find(INDEX))
                .orElseThrow(() -> Refusal.NOT_FOUND.because("there is no such file"));
        // The build names each file under /assets by its content.
        context.header(
                "Cache-Control", path.startsWith("/assets/") ? "public, max-age=31536000, immutable" : "no-cache");
        context.header("ETag", asset.etag).header("Vary", "Accept-Encoding").contentType(asset.type);
        if (asset.etag.equals(context.header("If-None-Match"))) {
            context.status(HttpStatus.NOT_MODIFIED);
            return;
        }
        boolean gzip = asset.gzipped.length < asset.plain.length
                && String.valueOf(context.header("Accept-Encoding")).contains("gzip");
        if (gzip) {
            context.header("Content-Encoding", "gzip");
        }
        context.disableCompression().status(HttpStatus.OK).result(gzip ? asset.gzipped : asset.plain);
    }

    private Optional<Asset> find(String path) {
        boolean named = path.length() <= MAX_FILE_PATH && FILE.matcher(path).matches();
        return named ? Optional.ofNullable(assets.computeIfAbsent(path, StaticFiles::load)) : Optional.empty();
    }

    private static @Nullable Asset load(String path) {
        try (InputStream in = StaticFiles.class.getResourceAsStream("/web" + path)) {
            return in == null ? null : new Asset(typeOf(path), in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String typeOf(String path) {
        String known = TYPES.get(path.substring(path.lastIndexOf('.') + 1));
        String type = known == null
                ? Objects.requireNonNullElse(MimeTypes.DEFAULTS.getMimeByExtension(path), "application/octet-stream")
                : known;
        return type.startsWith("text/") ? type + "; charset=utf-8" : type;
    }
}
