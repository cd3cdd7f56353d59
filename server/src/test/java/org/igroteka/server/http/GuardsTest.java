package org.igroteka.server.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.http.WebSocketHandshakeException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.igroteka.server.Client;
import org.igroteka.server.RawConnection;
import org.igroteka.server.Reply;
import org.igroteka.server.ServerTest;
import org.igroteka.server.base.Json;
import org.igroteka.testkit.Mutations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GuardsTest extends ServerTest {
    private static final Map<String, String> QUERY = Map.of("ruleset", "dao");

    @ParameterizedTest
    @CsvSource({
        "localhost:1, 200",
        "127.0.0.1, 200",
        "[::1]:80, 200",
        "rebound.example, 403",
        "localhost.example, 403",
        "127.0.0.1.example, 403"
    })
    void answersOnlyToItsOwnNames(String host, int status) throws IOException {
        for (String path : List.of("/health", "/")) {
            assertThat(RawConnection.exchange(client.port(), "GET " + path + " HTTP/1.1", "Host: " + host))
                    .startsWith("HTTP/1.1 " + status);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"http://other.example", "null", "http://127.0.0.1:1"})
    void anotherSitesPageIsRefused(String origin) {
        Client page = client.with("Origin", origin);
        assertThat(page.post("/api/positions", QUERY).verdict()).isEqualTo("403 foreign-origin");
        assertThatThrownBy(() -> page.socket("/api/games/any/events"))
                .cause()
                .isInstanceOfSatisfying(
                        WebSocketHandshakeException.class,
                        e -> assertThat(e.getResponse().statusCode()).isEqualTo(403));
    }

    @Test
    void ourOwnPageIsNot() {
        client.with("Origin", "http://127.0.0.1:" + client.port())
                .post("/api/positions", QUERY)
                .ok();
    }

    @Test
    void takesOnlyJson() {
        assertThat(client.with("Content-Type", "text/plain")
                        .post("/api/positions", QUERY)
                        .verdict())
                .isEqualTo("415 not-json");
        client.with("Content-Type", "Application/JSON; charset=utf-8")
                .post("/api/positions", QUERY)
                .ok();
    }

    @Test
    void aLargeBodyIsRefusedBeforeItIsSent() throws IOException {
        String reply = RawConnection.exchange(
                client.port(),
                "POST /api/positions HTTP/1.1",
                "Host: localhost",
                "Content-Type: application/json",
                "Content-Length: 1000000000");
        assertThat(reply).startsWith("HTTP/1.1 413").contains("too-large");
    }

    @Test
    void aBodyOfUnstatedLengthIsCutOffAtTheLimit() throws IOException {
        int length = Request.MAX_BODY_BYTES + 1;
        try (RawConnection connection = new RawConnection(client.port())) {
            connection.send(
                    "POST /api/positions HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nTransfer-Encoding: chunked\r\n\r\n");
            connection.send(Integer.toHexString(length) + "\r\n" + " ".repeat(length) + "\r\n");
            assertThat(connection.readHead()).startsWith("HTTP/1.1 413");
        }
        String json = Json.write(QUERY);
        client.post("/api/positions", json + " ".repeat(Request.MAX_BODY_BYTES - json.length()))
                .ok();
    }

    @Test
    void noMutationOfARequestIsTheServersFault() {
        Random random = new Random(1);
        String body =
                "{\"ruleset\":\"vasarely\",\"position\":\"5k4/10/10/10/10/10/10/10/4P5/5K4 w\",\"actions\":[\"e2e4\",null]}";
        for (int i = 0; i < 150; i++) {
            assertThat(client.post("/api/positions", Mutations.of(body, random)).status())
                    .isIn(200, 400, 422);
        }
    }

    @Test
    void everyErrorIsAProblemDocument() throws IOException {
        assertThat(client.get("/api/nothing").verdict()).isEqualTo("404 not-found");
        assertThat(client.get("/api/games/%27%20OR%201").verdict()).isEqualTo("404 not-found");
        assertThat(client.post("/nothing").verdict()).isEqualTo("404 not-found");
        Reply wrongMethod = client.get("/api/games");
        assertThat(wrongMethod.verdict()).isEqualTo("405 method-not-allowed");
        assertThat(wrongMethod.header("Allow")).isEqualTo("POST");
        assertThat(client.with("X-Long", "x".repeat(20_000)).get("/").verdict()).isEqualTo("431 too-large");
        for (String target : List.of("/%zz", "/api/games/x?since=%zz", "/api/games/%ff")) {
            assertThat(RawConnection.exchange(client.port(), "GET " + target + " HTTP/1.1", "Host: localhost"))
                    .startsWith("HTTP/1.1 4")
                    .contains(ProblemDocument.CONTENT_TYPE);
        }
    }

    @Test
    void anyAddressOfTheClientGetsItsPageUnderAStrictPolicy() {
        for (String path : List.of("/", "/game/abc", "/analysis/a.b", "/embed", "/embedded/a", "/game/embed/a")) {
            Reply page = client.get(path);
            assertThat(page.text()).contains("<title>");
            assertThat(page.header("Cache-Control")).isEqualTo("no-cache");
            assertThat(page.header("Content-Security-Policy"))
                    .contains("default-src 'self'", "'wasm-unsafe-eval'", "frame-ancestors 'none'")
                    .doesNotContain("'unsafe");
            assertThat(client.with("If-None-Match", page.header("ETag"))
                            .get(path)
                            .status())
                    .isEqualTo(304);
        }
    }

    @Test
    void onlyTheEmbeddedBoardMayBeFramed() {
        assertThat(client.get("/embed/abc").header("Content-Security-Policy"))
                .contains("default-src 'self'")
                .doesNotContain("frame-ancestors", "'unsafe");
    }

    @ParameterizedTest
    @CsvSource({"rules-1234.wasm, application/wasm", "hive-1234.net, application/octet-stream"})
    void theEnginesFilesAreCompressedAndTyped(String name, String type) {
        Reply file = client.with("Accept-Encoding", "gzip").get("/assets/" + name);
        assertThat(file.header("Content-Encoding")).isEqualTo("gzip");
        assertThat(file.header("Vary")).isEqualTo("Accept-Encoding");
        assertThat(file.header("Content-Type")).isEqualTo(type);
    }

    @Test
    void assetsAreCompressedAndKeptForGood() throws IOException {
        Reply script = client.with("Accept-Encoding", "gzip").get("/assets/app-1234.js");
        assertThat(script.header("Content-Encoding")).isEqualTo("gzip");
        assertThat(script.header("Cache-Control")).contains("immutable");
        assertThat(script.header("Content-Type")).startsWith("text/javascript");
        assertThat(client.get("/assets/app-1234.js").text()).startsWith("console.log");
        assertThat(client.get("/assets/gone-1234.js").status()).isEqualTo(404);
        assertThat(RawConnection.exchange(client.port(), "GET /assets/../../openapi.yaml HTTP/1.1", "Host: localhost"))
                .startsWith("HTTP/1.1 4");
    }
}
