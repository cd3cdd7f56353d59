package org.igroteka.server.push;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** These are only strings: nothing is sent to any of them. */
class PushServicesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://fcm.googleapis.com/fcm/send/dX-1_a:APA91b",
                "https://jmt17.google.com/fcm/send/dX",
                "https://updates.push.services.mozilla.com/wpush/v2/gAAAA",
                "https://web.push.apple.com/QGx-_9",
                "https://wns2-par02p.notify.windows.com/w/?token=BQYA%2bAA%3d"
            })
    void knowsEachBrowsersService(String endpoint) {
        assertThat(PushServices.isKnown(endpoint)).isTrue();
        assertThat(URI.create(endpoint).getHost()).isEqualTo(endpoint.split("/", -1)[2]);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "http://fcm.googleapis.com/fcm/send/x",
                "https://fcm.googleapis.com:8443/x",
                "https://fcm.googleapis.com.example.org/x",
                "https://fcm.googleapis.com@example.org/x",
                "https://user@fcm.googleapis.com/x",
                "https://example.org/https://fcm.googleapis.com/x",
                "https://example.org\\.push.apple.com/x",
                "https://example.org#.push.apple.com/x",
                "https://example.org?.push.apple.com/x",
                "https://notpush.apple.com/x",
                "https://storage.googleapis.com/x",
                "https://fcm-googleapis.com/x",
                "https://fcm.googleapis.com/x\n",
                "https://fcm.googleapis.com/x y",
                "https://fcm.googleapis.com/%zz",
                "https://127.0.0.1/x",
                "https://localhost/x"
            })
    void knowsNoOther(String endpoint) {
        assertThat(PushServices.isKnown(endpoint)).isFalse();
    }

    @Test
    void anEndpointIsShort() {
        assertThat(PushServices.isKnown("https://web.push.apple.com/" + "a".repeat(100_000)))
                .isFalse();
    }
}
