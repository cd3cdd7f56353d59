package org.igroteka.server.routes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.igroteka.server.Reply;
import org.igroteka.server.ServerTest;
import org.igroteka.server.TestSeat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HelpRoutesTest extends ServerTest {
    private Reply ask(TestSeat seat, String help, Object body) {
        return client.bearing(seat.token()).post("/internal/games/" + seat.id() + "/" + help, body);
    }

    @Test
    void aHintFinishesTheDraftedTurn() {
        TestSeat seat = client.create("dao", "self");
        seat.play("Gl1-k1");
        List<String> rest = ask(seat, "hint", Map.of("draft", List.of("i6-i4")))
                .ok()
                .get("moves")
                .findValuesAsText("action");
        assertThat(seat.play("i6-i4," + String.join(",", rest)).get("toAct").asText())
                .isEqualTo("first");
    }

    @Test
    void aidsShowAPinnedPiece() {
        TestSeat seat = client.create("hive", "self");
        seat.play("wG1", "bG1 wG1-", "wQ -wG1", "bQ bG1-");
        assertThat(ask(seat, "aids", null).ok().get("marks").findValuesAsText("kind"))
                .contains("pinned");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hint", "aids"})
    void thereIsNoHelpAgainstAFriend(String help) {
        TestSeat host = client.create("vasarely", "friend");
        client.join(host);
        assertThat(ask(host, help, null).verdict()).isEqualTo("403 no-help");
    }
}
