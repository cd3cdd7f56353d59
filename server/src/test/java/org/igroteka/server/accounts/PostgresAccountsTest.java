package org.igroteka.server.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.igroteka.server.Client;
import org.igroteka.server.DatabaseKind;
import org.igroteka.server.Fixtures;
import org.igroteka.server.ServerOptions;
import org.igroteka.server.TestSeat;
import org.igroteka.server.TestServer;
import org.igroteka.server.TestSocket;
import org.igroteka.server.http.AddressRanges;
import org.igroteka.server.http.TrustedProxies;
import org.junit.jupiter.api.Test;

/** The same on PostgreSQL, and what only a second node can show. */
class PostgresAccountsTest extends AccountRoutesTest {
    @Override
    DatabaseKind kind() {
        return DatabaseKind.POSTGRES;
    }

    @Test
    void aNodeWithClosedRegistrationSharesSessionsAndWrongPasswords() {
        ServerOptions closed = new ServerOptions(
                "127.0.0.1",
                0,
                database,
                null,
                new TrustedProxies(List.of()),
                new AddressRanges("--metrics-from", List.of()),
                Fixtures.ROOMY,
                new AccountOptions(false, TestServer.QUICK_ACCOUNTS.hashKibibytes()));
        try (TestServer second = TestServer.start(closed)) {
            Client here = client.signUp("two-nodes");
            Client there = second.client().as(keyOf(here));
            assertThat(there.post("/api/accounts", "{\"name\":\"late\",\"password\":\"12345678\"}")
                            .verdict())
                    .isEqualTo("403 registration-closed");
            assertThat(signIn(there, "two-nodes", Client.PASSWORD).status()).isEqualTo(201);
            assertThat(there.get("/api/account").status()).isEqualTo(200);
            TestSeat seat = here.create("hive", "self").via(there);
            try (TestSocket byKey = seat.watch();
                    TestSocket byToken = seat.watch()) {
                byKey.send(Map.of("type", "hello", "player", keyOf(here)));
                byKey.next();
                byToken.send(Map.of("type", "hello", "token", seat.token()));
                byToken.next();
                here.send("DELETE", "/api/sessions/current", null);
                assertThat(List.of(byKey.closeCode(), byToken.closeCode())).containsOnly(4401);
            }
            assertThat(there.get("/api/account").status()).isEqualTo(401);
            assertThat(mistypeUntilSlowed("two-nodes", here, there)).isLessThan(10);
        }
    }
}
