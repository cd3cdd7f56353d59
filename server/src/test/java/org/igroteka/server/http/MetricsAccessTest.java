package org.igroteka.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.igroteka.server.DatabaseKind;
import org.igroteka.server.Fixtures;
import org.igroteka.server.RawConnection;
import org.igroteka.server.ServerOptions;
import org.igroteka.server.ServerTest;
import org.igroteka.server.TestServer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MetricsAccessTest extends ServerTest {
    @Override
    protected TestServer start(Path folder) {
        return TestServer.start(new ServerOptions(
                "127.0.0.1",
                0,
                DatabaseKind.SQLITE.create(folder),
                URI.create("https://games.example"),
                new TrustedProxies(List.of("127.0.0.1")),
                new AddressRanges("--metrics-from", List.of("192.0.2.0/24")),
                Fixtures.ROOMY,
                TestServer.QUICK_ACCOUNTS));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /metrics HTTP/1.1  | localhost:8080 | Accept: */*                                | 200
            /metrics HTTP/1.1  | 127.0.0.1      | X-Forwarded-For: 198.51.100.1              | 403
            /metrics/ HTTP/1.1 | 127.0.0.1      | X-Forwarded-For: 198.51.100.1              | 403
            /metrics HTTP/1.1  | localhost      | X-Forwarded-For: 127.0.0.1, 198.51.100.1   | 403
            /metrics HTTP/1.1  | localhost      | Forwarded: for=198.51.100.1                | 403
            /metrics HTTP/1.1  | games.example  | Accept: */*                                | 403
            /metrics HTTP/1.0  | 127.0.0.1      | Accept: */*                                | 403
            /metrics HTTP/1.1  | games.example  | X-Forwarded-For: 192.0.2.7                 | 200
            /metrics HTTP/1.1  | games.example  | X-Forwarded-For: 192.0.2.7, 198.51.100.1   | 403
            """)
    void onlyADirectLocalCallerOrANamedOneReadsThem(String target, String host, String header, int status)
            throws IOException {
        String reply = RawConnection.exchange(client.port(), "GET " + target, "Host: " + host, header);
        assertThat(reply)
                .matches("(?s)HTTP/1.. " + status + ".*")
                .contains(status == 200 ? "igroteka_sockets" : "not-local");
    }
}
