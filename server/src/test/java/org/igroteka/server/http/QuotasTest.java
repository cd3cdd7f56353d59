package org.igroteka.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.net.http.WebSocketHandshakeException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.igroteka.core.GameRecord;
import org.igroteka.server.Client;
import org.igroteka.server.DatabaseKind;
import org.igroteka.server.Fixtures;
import org.igroteka.server.Reply;
import org.igroteka.server.TestSeat;
import org.igroteka.server.TestServer;
import org.igroteka.server.TestSocket;
import org.igroteka.server.base.Quotas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuotasTest {
    private static final int PLENTY = 100_000;

    @TempDir
    private Path folder;

    private TestServer start(Quotas quotas, String... proxies) {
        return TestServer.start(DatabaseKind.SQLITE.create(folder), quotas, proxies);
    }

    private static Reply firstRefusal(IntFunction<Reply> call) {
        Reply refusal = IntStream.range(0, 200)
                .mapToObj(call)
                .filter(reply -> reply.status() >= 400)
                .findFirst()
                .orElseThrow();
        assertThat(Integer.parseInt(refusal.header("Retry-After"))).isPositive();
        return refusal;
    }

    @Test
    void clientsBehindATrustedProxyAreCountedApart() {
        try (TestServer server = start(new Quotas(1, PLENTY, PLENTY, PLENTY, PLENTY, 1), "127.0.0.1")) {
            // The proxy appends the real address to whatever the client claimed.
            Reply refusal = firstRefusal(i -> server.client()
                    .with("X-Forwarded-For", "198.51.100." + i + ", 192.0.2.1")
                    .get("/internal/server"));
            assertThat(refusal.verdict()).isEqualTo("429 rate-limited");
            server.client()
                    .with("X-Forwarded-For", "192.0.2.2")
                    .get("/internal/server")
                    .ok();
            server.client().with("X-Forwarded-For", "192.0.2.1").get("/health").ok();
        }
    }

    @Test
    void aLongLineOfPlayCountsAsManyRequests() {
        try (TestServer server = start(new Quotas(1, PLENTY, PLENTY, PLENTY, PLENTY, 1))) {
            Map<String, Object> query =
                    Map.of("ruleset", "dao", "actions", Collections.nCopies(GameRecord.MAX_ACTIONS, "x"));
            assertThat(server.client().post("/api/positions", query).status()).isEqualTo(422);
            assertThat(server.client().post("/api/positions", query).verdict()).isEqualTo("429 rate-limited");
        }
    }

    @Test
    void withoutOneTheHeaderIsIgnored() {
        try (TestServer server = start(new Quotas(PLENTY, 1, PLENTY, PLENTY, PLENTY, 1))) {
            Map<String, String> game = Map.of("ruleset", "hive", "opponent", "self");
            assertThat(firstRefusal(i -> server.client()
                                    .with("X-Forwarded-For", "192.0.2." + i)
                                    .post("/api/games", game))
                            .verdict())
                    .isEqualTo("429 rate-limited");
        }
    }

    @Test
    void socketsAreLimitedForEachClientAndInAll() {
        try (TestServer server = start(new Quotas(PLENTY, PLENTY, 1, PLENTY, 2, 1), "127.0.0.0/8")) {
            TestSeat seat = server.client().create("hive", "self");
            IntFunction<TestSeat> from = i -> seat.via(server.client().with("X-Forwarded-For", "192.0.2." + i));
            TestSocket first = from.apply(1).watch();
            assertThat(opens(from.apply(1))).isFalse();
            assertThat(opens(from.apply(2))).isTrue();
            assertThat(opens(from.apply(3))).isFalse();
            first.close();
            Fixtures.eventually("a closed socket's room is free", () -> opens(from.apply(1)));
        }
    }

    private static boolean opens(TestSeat seat) {
        try {
            seat.watch();
            return true;
        } catch (CompletionException e) {
            HttpResponse<?> refusal = ((WebSocketHandshakeException) e.getCause()).getResponse();
            assertThat(refusal.statusCode()).isEqualTo(429);
            assertThat(refusal.headers().firstValue("Retry-After")).isPresent();
            return false;
        }
    }

    @Test
    void theDefaultsLeaveRoomForAClassroomOnOneAddress() {
        int filesOfThePage = 100;
        try (TestServer server = start(Quotas.DEFAULTS)) {
            List<TestSeat> pupils = Fixtures.race(30, pupil -> {
                IntStream.range(0, filesOfThePage)
                        .forEach(file -> assertThat(server.client()
                                        .get("/assets/app-1234.js")
                                        .status())
                                .isEqualTo(200));
                TestSeat seat = server.client().create("vasarely", "computer", "level", 1);
                seat.watch();
                TestSocket secondTab = seat.watch();
                seat.play("e2e4");
                secondTab.nextWith("/version", 2);
                return seat;
            });
            assertThat(pupils).allSatisfy(seat -> assertThat(seat.actions()).hasSize(2));
        }
    }

    @Test
    void peopleMoveWhileTheComputersQueueIsFull() {
        try (TestServer server = start(Fixtures.ROOMY)) {
            Client client = server.client();
            List<TestSeat> thinking = Stream.generate(
                            () -> client.create("vasarely", "computer", "level", 8, "side", "second"))
                    .limit(70)
                    .toList();

            TestSeat host = client.create("vasarely", "friend");
            TestSeat guest = client.join(host);
            host.play("e2e4");
            guest.play("e9e7");
            assertThat(thinking.get(thinking.size() - 1).actions())
                    .as("the queue that the moves went past")
                    .isEmpty();
        }
    }
}
