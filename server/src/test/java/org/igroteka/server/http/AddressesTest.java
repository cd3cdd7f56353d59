package org.igroteka.server.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10.0.0.5    | 192.0.2.1                         | 192.0.2.1
            10.0.0.5    | 192.0.2.9, 192.0.2.1, 10.1.1.1    | 192.0.2.1
            10.0.0.5    | 192.0.2.1:5000                    | 192.0.2.1
            10.0.0.5    | 192.0.2.9, unknown                | 10.0.0.5
            192.0.2.7   | 192.0.2.1                         | 192.0.2.7
            [0:0:0:0:0:0:0:1] | [2001:db8:0:1::7]:5000      | 20010db800000001
            ::1         | 2001:db8:0:1:ffff::8              | 20010db800000001
            """)
    void theClientIsTheNearestHopThatIsNotTrusted(String peer, String forwardedFor, String client) {
        assertThat(new TrustedProxies(List.of("10.0.0.0/8", "::1")).client(peer, List.of(forwardedFor)))
                .isEqualTo(client);
    }

    @ParameterizedTest
    @ValueSource(strings = {"proxy.example", "10.0.0.0/33", "10.0.0.256", "10.0.0.0/", ""})
    void aProxyIsAnAddressOrARange(String text) {
        assertThatThrownBy(() -> new TrustedProxies(List.of(text))).hasMessageContaining("10.0.0.0/8");
    }

    @ParameterizedTest
    @CsvSource({
        "HTTPS://Games.Example:443/, https://games.example",
        "http://192.0.2.1:8080, http://192.0.2.1:8080",
        "https://игры.example, https://xn--c1ajz8b.example"
    })
    void aPublicUrlIsSpeltAsABrowsersOrigin(String given, String origin) {
        Addresses addresses = new Addresses("127.0.0.1", Addresses.parsePublicUrl(given));
        assertThat(addresses.publicUrl(1)).contains(origin);
        assertThat(addresses.isOwnHost(URI.create(origin).getAuthority())).isTrue();
        assertThat(addresses.isOwnOrigin(origin, "127.0.0.1:1")).isTrue();
        assertThat(addresses.isOwnHost("other.example")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"games.example", "https://games.example/club", "ftp://games.example", "https://me@games.example"
            })
    void aPublicUrlIsASchemeAndAHost(String text) {
        assertThatThrownBy(() -> Addresses.parsePublicUrl(text)).hasMessageContaining("https://games.example.org");
    }

    @Test
    void onlyAServerThatOthersCanReachHasAPublicUrl() {
        assertThat(new Addresses("127.0.0.1", null).publicUrl(80)).isEmpty();
        assertThat(new Addresses("localhost", null).publicUrl(80)).isEmpty();
        assertThat(new Addresses("192.0.2.1", null).publicUrl(81)).contains("http://192.0.2.1:81");
    }

    @Test
    void onALanTheMachinesLocalNamesWork() {
        Addresses lan = new Addresses("0.0.0.0", null);
        assertThat(lan.localUrl(81)).isEqualTo("http://127.0.0.1:81");
        assertThat(Stream.of("laptop:81", "laptop.local:81", "192.0.2.1:81", "rebound.example:81")
                        .map(lan::isOwnHost))
                .containsExactly(true, true, true, false);
    }
}
