package org.igroteka.server;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.util.HashMap;
import java.util.Map;
import org.igroteka.server.base.Json;

/** Talks to a server on loopback, and holds all that it is sent to the OpenAPI document. */
public record Client(int port, Map<String, String> headers) {
    public static final String PASSWORD = "correct horse";

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public static Client of(int port) {
        return new Client(port, Map.of());
    }

    public Client with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new Client(port, more);
    }

    /** This client with a player key. */
    public Client as(String key) {
        return with("Igroteka-Player", key);
    }

    /** This client with the key of a new account, whose password is {@link #PASSWORD}. */
    public Client signUp(String name) {
        return as(post("/api/accounts", Map.of("name", name, "password", PASSWORD))
                .ok()
                .get("key")
                .asText());
    }

    public Client bearing(String token) {
        return with("Authorization", "Bearer " + token);
    }

    public Reply get(String path) {
        return send("GET", path, null);
    }

    public Reply post(String path) {
        return send("POST", path, null);
    }

    /** Posts a string as it is, and anything else as JSON. */
    public Reply post(String path, Object body) {
        return send("POST", path, body);
    }

    public Reply send(String method, String path, Object body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
                .timeout(Fixtures.PATIENCE);
        String text = body == null || body instanceof String ? (String) body : Json.write(body);
        if (text != null) {
            request.header("Content-Type", "application/json");
        }
        headers.forEach(request::setHeader);
        request.method(
                method, text == null ? HttpRequest.BodyPublishers.noBody() : HttpRequest.BodyPublishers.ofString(text));
        try {
            HttpResponse<String> response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
            Reply reply = new Reply(response.statusCode(), response.headers(), response.body());
            Contract.check(method, path, text, reply);
            return reply;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    public TestSocket socket(String path) {
        WebSocket.Builder builder = HTTP.newWebSocketBuilder();
        headers.forEach(builder::header);
        return new TestSocket(builder, URI.create("ws://127.0.0.1:" + port + path));
    }

    /** Creates a game, with more fields of the request given as names and values. */
    public TestSeat create(String ruleset, String opponent, Object... more) {
        Map<String, Object> body = new HashMap<>(Map.of("ruleset", ruleset, "opponent", opponent));
        for (int i = 0; i < more.length; i += 2) {
            body.put((String) more[i], more[i + 1]);
        }
        JsonNode created = post("/api/games", body).ok();
        return new TestSeat(
                this,
                created.get("id").asText(),
                created.get("token").asText(),
                created.path("invite").asText());
    }

    public TestSeat join(TestSeat host) {
        JsonNode joined =
                post(host.path("/join"), Map.of("invite", host.invite())).ok();
        return new TestSeat(this, host.id(), joined.get("token").asText(), host.invite());
    }
}
