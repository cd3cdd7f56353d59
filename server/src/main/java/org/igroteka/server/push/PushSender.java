package org.igroteka.server.push;

import com.interaso.webpush.WebPush;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Base64;
import java.util.Set;
import java.util.function.Predicate;
import org.igroteka.server.base.Json;
import org.igroteka.server.store.Database;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Encrypts a message for one browser, and hands it to that browser's push service. */
public final class PushSender {
    private static final Logger LOG = LoggerFactory.getLogger(PushSender.class);
    private static final Duration TIMEOUT = Duration.ofSeconds(10);

    /** As long as the longest turn. */
    private static final int KEEP_SECONDS = (int) Duration.ofDays(14).toSeconds();

    private static final Set<Integer> GONE = Set.of(404, 410);

    private final Database database;
    private final Predicate<String> isService;
    private final String contact;

    /** Made at the first message, since setting up TLS would slow every start. */
    private static final class Http {
        static final HttpClient CLIENT = HttpClient.newBuilder()
                .followRedirects(HttpClient.Redirect.NEVER)
                .connectTimeout(TIMEOUT)
                .build();
    }

    /** Sends only to the endpoints that {@code isService} accepts. The public URL tells a service who is sending. */
    public PushSender(Database database, Predicate<String> isService, @Nullable URI publicUrl) {
        this.database = database;
        this.isService = isService;
        this.contact = publicUrl == null ? "mailto:igroteka@example.org" : "https://" + publicUrl.getAuthority();
    }

    boolean sendsTo(String endpoint) {
        return isService.test(endpoint);
    }

    /** What a browser subscribes with, in base64url. */
    String publicKey() {
        return Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(SigningKeys.of(database).getApplicationServerKey());
    }

    /** Tries once, and says whether the subscription is still worth keeping. */
    boolean send(Subscription to, PushMessage message) throws InterruptedException {
        if (!sendsTo(to.endpoint())) {
            return false;
        }
        WebPush push = new WebPush(contact, SigningKeys.of(database));
        byte[] body;
        try {
            body = push.getBody(
                    Json.write(message).getBytes(StandardCharsets.UTF_8),
                    to.keys().point(),
                    to.keys().secret());
        } catch (Exception notOnTheCurve) {
            // The library is Kotlin, which does not declare the JDK's checked exceptions.
            return false;
        }
        URI endpoint = URI.create(to.endpoint());
        HttpRequest.Builder request =
                HttpRequest.newBuilder(endpoint).timeout(TIMEOUT).POST(HttpRequest.BodyPublishers.ofByteArray(body));
        // By its topic, a message replaces one about the same game that has not been delivered yet.
        push.getHeaders(to.endpoint(), KEEP_SECONDS, message.game(), WebPush.Urgency.Normal)
                .forEach(request::header);
        try {
            // The timeout ends with the headers, so the body is never waited for.
            HttpResponse<InputStream> response =
                    Http.CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
            response.body().close();
            boolean gone = GONE.contains(response.statusCode());
            if (!gone && response.statusCode() / 100 != 2) {
                LOG.warn("The push service {} answered {}", endpoint.getHost(), response.statusCode());
            }
            return !gone;
        } catch (IOException e) {
            LOG.warn("The push service {} cannot be reached: {}", endpoint.getHost(), e.toString());
            return true;
        }
    }
}
