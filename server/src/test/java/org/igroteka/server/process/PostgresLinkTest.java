package org.igroteka.server.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.igroteka.server.Fixtures;
import org.igroteka.server.Postgres;
import org.igroteka.server.TestSeat;
import org.igroteka.server.TestServer;
import org.igroteka.server.store.Database;
import org.igroteka.server.store.Location;
import org.junit.jupiter.api.Test;

/** The link between a node and PostgreSQL. */
class PostgresLinkTest {
    @Test
    void aNodeThatGoesSilentInTheUptimesTransactionFreezesNoOther() throws IOException {
        Location.Postgres direct = Postgres.cluster().newDatabase();
        int port = URI.create(direct.url().substring("jdbc:".length())).getPort();
        try (TestServer sound = TestServer.start(direct, Fixtures.ROOMY);
                Relay relay = new Relay(port);
                // A statement that the driver had prepared would pass the relay without its text.
                TestServer cutOff = TestServer.start(
                        new Location.Postgres(
                                direct.url().replace(":" + port, ":" + relay.port()) + "&prepareThreshold=0"),
                        Fixtures.ROOMY)) {
            TestSeat seat = sound.client().create("vasarely", "self", "clock", Map.of("initialSeconds", 600));
            seat.play("e2e4", "e9e7");

            relay.goSilentAfter("UPDATE uptime");
            try {
                // By now the sound node's last reading of the uptime is too old to use.
                Fixtures.pause(Duration.ofSeconds(1));
                seat.play("d2d4", "d9d7");
            } finally {
                relay.mend();
            }

            Fixtures.eventually(
                    "the other node recovers",
                    () -> seat.via(cutOff.client()).act(4, "a2a3").status() == 200);
        }
    }

    private static List<String> settings(Location location) {
        try (Database database = new Database(location)) {
            return database.read(
                    handle -> Stream.of("application_name", "lock_timeout", "idle_in_transaction_session_timeout")
                            .map(name -> handle.select("SELECT current_setting(?)", name)
                                    .mapTo(String.class)
                                    .one())
                            .toList());
        }
    }

    @Test
    void settingsInTheUrlWinOverOurs() throws SQLException {
        Location.Postgres plain = Postgres.cluster().newDatabase();
        Location.Postgres own = new Location.Postgres(
                plain.url() + "&ApplicationName=club&socketTimeout=77&options=-c%20lock_timeout=0");
        assertThat(settings(plain)).containsExactly("igroteka", "6s", "3s");
        assertThat(settings(own)).containsExactly("club", "0", "3s");
        try (Connection usual = plain.connect();
                Connection patient = own.connect()) {
            assertThat(List.of(usual.getNetworkTimeout(), patient.getNetworkTimeout()))
                    .containsExactly(10_000, 77_000);
        }
    }
}
