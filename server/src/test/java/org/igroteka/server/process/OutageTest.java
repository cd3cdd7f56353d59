package org.igroteka.server.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.igroteka.server.Client;
import org.igroteka.server.DatabaseKind;
import org.igroteka.server.Fixtures;
import org.igroteka.server.NodeProcess;
import org.igroteka.server.Postgres;
import org.igroteka.server.Reply;
import org.igroteka.server.TestSeat;
import org.igroteka.server.TestServer;
import org.igroteka.server.TestSocket;
import org.igroteka.server.base.Secrets;
import org.igroteka.server.store.Location;
import org.igroteka.testkit.Prerequisite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What players meet while a node or its database is in trouble, and afterwards. */
class OutageTest {
    private static final Duration OUTAGE = Duration.ofSeconds(3);

    @TempDir
    private Path folder;

    private static long millisLeft(TestSeat seat) {
        return seat.game().at("/clock/millis/second").asLong();
    }

    private static TestSeat onTheClock(Client client, int seconds) {
        TestSeat seat = client.create("vasarely", "self", "clock", Map.of("initialSeconds", seconds));
        seat.play("a2a3", "a9a8", "e2e4");
        return seat;
    }

    /** Checks that the running clock has lost no more than the time that passed outside an outage. */
    private static void assertNotCharged(TestSeat seat, Supplier<Client> outage) {
        long began = System.nanoTime();
        long before = millisLeft(seat);
        TestSeat resumed = seat.via(outage.get());
        long spent = before - resumed.play("e9e7").at("/clock/millis/second").asLong();
        assertThat(spent).isLessThan(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began) - OUTAGE.toMillis() / 2);
    }

    @Test
    void aRestartResumesClocksAndTheComputersTurn() {
        try (NodeProcess node = new NodeProcess(DatabaseKind.SQLITE.create(folder), folder)) {
            TestSeat timed = onTheClock(node.client(), 600);
            TestSeat doomed = onTheClock(node.client(), 4);
            TestSeat thinking =
                    node.client().create("vasarely", "computer", "level", 8, "clock", Map.of("initialSeconds", 40));
            thinking.play("e2e4");
            assertNotCharged(timed, () -> {
                node.kill();
                Fixtures.pause(OUTAGE);
                node.start();
                return node.client();
            });
            thinking.via(node.client()).awaitIndex(2);
            Fixtures.eventually(
                    "the flag falls with nobody connected",
                    () -> doomed.via(node.client()).outcome().equals("first time"));
        }
    }

    @Test
    void aFullDiskGives503AndLosesNothing() throws IOException {
        Prerequisite.require(Files.isExecutable(Path.of("/usr/bin/prlimit")), "prlimit (util-linux)");
        try (NodeProcess node = new NodeProcess(DatabaseKind.SQLITE.create(folder), folder)) {
            String key = Secrets.newSecret();
            TestSeat host = node.client().as(key).create("vasarely", "friend");
            TestSeat guest = node.client().join(host);
            host.play("e2e4");
            limitFileSize(node, String.valueOf(Files.size(folder.resolve("igroteka.db-wal"))));

            Reply refused = guest.act(1, "e9e7");
            assertThat(refused.verdict()).isEqualTo("503 unavailable");
            assertThat(refused.header("Retry-After")).isNotEmpty();
            assertThat(host.client()
                            .post("/api/games", Map.of("ruleset", "dao", "opponent", "self"))
                            .status())
                    .isEqualTo(503);
            assertThat(node.client().get("/health").status()).isEqualTo(503);
            assertThat(host.actions()).containsExactly("e2e4");

            limitFileSize(node, "unlimited");
            node.client().get("/health").ok();
            guest.act(1, "d9d7").ok();
            node.kill();
            node.start();
            assertThat(host.via(node.client()).actions()).containsExactly("e2e4", "d9d7");
            assertNoSecrets(node, List.of(key, host.token(), host.invite(), guest.token()));
        }
    }

    /** No file of the node's can then grow, which is all that a full disk means to it. */
    private static void limitFileSize(NodeProcess node, String bytes) {
        NodeProcess.run(new ProcessBuilder(
                "prlimit", "--pid", String.valueOf(node.handle().pid()), "--fsize=" + bytes + ":"));
    }

    private void assertNoSecrets(NodeProcess node, List<String> secrets) throws IOException {
        String stored = Files.readString(folder.resolve("igroteka.db"), StandardCharsets.ISO_8859_1)
                + Files.readString(folder.resolve("igroteka.db-wal"), StandardCharsets.ISO_8859_1);
        assertThat(node.output()).contains("The database");
        for (String secret : secrets) {
            assertThat(node.output()).doesNotContain(secret, Secrets.hash(secret));
            assertThat(stored).contains(Secrets.hash(secret)).doesNotContain(secret);
        }
    }

    @Test
    void aLostDatabaseGives503AndSocketsCarryOnAfterIt() {
        Postgres postgres = Postgres.cluster();
        Location database = postgres.newDatabase();
        try (NodeProcess node = new NodeProcess(database, folder);
                TestServer other = TestServer.start(database, Fixtures.ROOMY)) {
            TestSeat seat = onTheClock(node.client(), 600);
            TestSocket elsewhere = seat.via(other.client()).watch();
            assertNotCharged(seat, () -> {
                postgres.crash();
                try {
                    Fixtures.pause(OUTAGE);
                    assertThat(Fixtures.race(
                                    2,
                                    i -> i == 0
                                            ? seat.act(3, "d9d7")
                                            : node.client().get("/health")))
                            .extracting(Reply::verdict)
                            .containsOnly("503 unavailable");
                } finally {
                    postgres.start();
                }
                Fixtures.eventually(
                        "the node recovers", () -> node.client().get("/health").status() == 200);
                return node.client();
            });
            assertThat(elsewhere.next().get("action").asText()).isEqualTo("e9e7");
            assertThat(node.output()).contains("The database").doesNotContain("not-for-logs", seat.token());
        }
    }
}
