package org.igroteka.server.games;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Turn;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.RecordReader;
import org.igroteka.server.Fixtures;
import org.igroteka.server.Reply;
import org.igroteka.server.ServerTest;
import org.igroteka.server.TestSeat;
import org.igroteka.testkit.RandomGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ActionRoutesTest extends ServerTest {
    private static final String[] SHUFFLE = {"d1e3", "d10e8", "e3d1", "e8d10"};

    @Test
    void checksInThePromisedOrder() {
        TestSeat host = client.create("vasarely", "friend");
        Map<String, Object> wrongInEveryWay = Map.of("index", 7, "action", "nonsense");
        assertThat(client.post(host.path("/actions"), wrongInEveryWay).verdict())
                .isEqualTo("401 no-token");
        assertThat(client.post(host.path("/actions"), "{").verdict()).isEqualTo("401 no-token");
        assertThat(client.bearing(host.invite())
                        .post(host.path("/actions"), wrongInEveryWay)
                        .verdict())
                .isEqualTo("403 wrong-token");
        assertThat(host.act(7, "nonsense").verdict()).isEqualTo("409 awaiting-player");
        TestSeat guest = client.join(host);
        assertThat(guest.act(7, "nonsense").verdict()).isEqualTo("403 not-your-turn");
        assertThat(host.act(7, "nonsense").verdict()).isEqualTo("409 stale");
        assertThat(host.post("/actions", Map.of("index", 0, "action", "nonsense", "version", 0))
                        .verdict())
                .isEqualTo("409 stale");
        assertThat(host.act(0, "nonsense").verdict()).isEqualTo("422 bad-notation");
        host.play("e2e4");
        assertThat(guest.act(0, "e2e4").verdict())
                .as("another's action is no repeat")
                .isEqualTo("409 stale");
        guest.resign().ok();
        assertThat(host.act(7, "nonsense").verdict()).isEqualTo("409 game-over");
        assertThat(host.act(0, "e4").ok())
                .as("a repeat, in another spelling, after the end")
                .isEqualTo(host.game());
        assertThat(host.actions()).containsExactly("e2e4");
    }

    @Test
    void aTokenActsInItsOwnGameAlone() {
        TestSeat mine = client.create("vasarely", "self");
        TestSeat other = client.create("vasarely", "self");
        TestSeat thief = new TestSeat(client, other.id(), mine.token(), "");
        assertThat(Stream.of(thief.act(0, "e2e4"), thief.resign(), thief.abort(), thief.offer("draw", "make"))
                        .map(Reply::verdict))
                .containsOnly("403 wrong-token");
        assertThat(other.game().get("version").asInt()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"hive:mlp", "dao", "vasarely"})
    void aGameFollowsTheRulesAndItsRecordReadsBack(String ruleset) throws IOException {
        GameRecord expected = RandomGames.play(Fixtures.GAMES.ruleset(ruleset), 1, 30);
        TestSeat seat = client.create(ruleset, "self");
        JsonNode game = seat.play(expected.turns().stream().map(Turn::notation).toArray(String[]::new));

        assertThat(seat.actions())
                .isEqualTo(expected.actions().stream().map(Action::notation).toList());
        assertThat(Fixtures.strings(game.get("legal")))
                .isEqualTo(
                        expected.legalActions().stream().map(Action::notation).toList());
        assertThat(game.at("/view/position").asText())
                .isEqualTo(expected.position().text());
        assertThat(record(seat).replay().actions()).isEqualTo(expected.actions());
    }

    private AnnotatedGame record(TestSeat seat) throws IOException {
        byte[] pgn = client.get(seat.path("/record")).text().getBytes(StandardCharsets.UTF_8);
        return new RecordReader(new ByteArrayInputStream(pgn), Fixtures.GAMES.games())
                .next()
                .orElseThrow();
    }

    @Test
    void aNameStaysTextInTheRecord() throws IOException {
        String name = "Ёж \"] [Result \"0-1\"] \\ <b>'; --";
        TestSeat seat = client.create("vasarely", "self", "name", name);
        assertThat(seat.game().at("/players/first/name").asText()).isEqualTo(name);
        assertThat(record(seat).tags()).containsEntry("White", name);
        assertThat(record(seat).outcome()).isEmpty();
    }

    @Test
    void aDaoTurnIsTakenAllOrNothing() {
        TestSeat seat = client.create("dao", "self");
        seat.play("Gl1-k1");
        assertThat(seat.act(1, "i6-i4,h6-j4,a7-a8").status()).isEqualTo(422);
        assertThat(seat.act(1, "i6-i4,h6-j4,h5-j3,Gk1-j1").verdict()).isEqualTo("422 turn-over");
        assertThat(seat.actions()).hasSize(1);
        assertThat(seat.act(1, "i6-i4,h6-j4,h5-j3").ok())
                .isEqualTo(seat.act(1, "i6-i4,h6-j4,h5-j3").ok());
        assertThat(seat.actions()).containsExactly("Gl1-k1", "i6-i4", "h6-j4", "h5-j3");
    }

    @Test
    void anIllegalActionNamesItsRuleAndCells() {
        JsonNode problem = client.create("vasarely", "self").act(0, "e2e7").json();
        assertThat(problem.get("code").asText()).isEqualTo("vega-move");
        assertThat(Fixtures.strings(problem.get("cells"))).contains("e7");
    }

    @Test
    void sinceSendsTheNewerEventsInPlaceOfTheActions() {
        TestSeat seat = client.create("vasarely", "self");
        seat.play("e2e4", "e9e7");
        JsonNode game = seat.post("/actions?since=1", Map.of("index", 2, "action", "d4"))
                .ok();
        assertThat(game.has("actions")).isFalse();
        assertThat(game.get("events").findValuesAsText("action")).containsExactly("e9e7", "d2d4");
        assertThat(client.get(seat.path("?since=99")).ok().get("events")).isEmpty();
        assertThat(client.get(seat.path("?since=-1")).verdict()).isEqualTo("400 bad-request");
    }

    @Test
    void aLateRepeatDoesNotUndoATakeBack() {
        TestSeat seat = client.create("vasarely", "self");
        Map<String, Object> request = Map.of("index", 0, "action", "e2e4", "version", 0);
        seat.post("/actions", request).ok();
        seat.offer("take-back", "make").ok();
        assertThat(seat.post("/actions", request).ok().get("actions")).isEmpty();
    }

    @Test
    void warnsOfTheActionThatWouldDrawByRepetition() {
        TestSeat seat = client.create("vasarely", "self");
        assertThat(seat.play(SHUFFLE).get("repeating")).isEmpty();
        JsonNode game = seat.play(Arrays.copyOf(SHUFFLE, 3));
        assertThat(Fixtures.strings(game.get("repeating"))).containsExactly("e8d10");
        JsonNode drafted = client.post("/api/positions", Map.of("ruleset", "vasarely", "actions", seat.actions()))
                .ok();
        assertThat(drafted.get("repeating")).isEqualTo(game.get("repeating"));

        game = seat.play("e8d10");
        assertThat(seat.outcome()).isEqualTo("null repetition");
        assertThat(game.get("toAct").isNull()).isTrue();
        assertThat(game.get("legal")).isEmpty();
        assertThat(seat.offer("take-back", "make").ok().get("status").asText()).isEqualTo("playing");
    }

    @Test
    void aPositionStringMayAddToTheRuleset() {
        TestSeat seat = client.create("hive", "self", "position", "Base+M;InProgress;Black[1];wM");
        assertThat(seat.game().get("ruleset").asText()).isEqualTo("hive:m");
        assertThat(seat.play("bM wM-").get("toAct").asText()).isEqualTo("first");
    }

    @Test
    void aBadLineOfPlayNamesThePlace() {
        Reply reply = client.post("/api/positions", Map.of("ruleset", "vasarely", "actions", List.of("e2e4", "e2e4")));
        assertThat(reply.status()).isEqualTo(422);
        assertThat(reply.json().get("detail").asText()).startsWith("actions[1]: ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hive", "dao", "vasarely"})
    void theComputerOpensAndReplies(String ruleset) {
        TestSeat seat = client.create(ruleset, "computer", "side", "second", "level", 1);
        seat.awaitIndex(1);
        JsonNode game = seat.game();
        while (game.get("toAct").asText().equals("second")) {
            game = seat.act(game.get("index").asInt(), game.at("/legal/0").asText())
                    .ok();
        }
        seat.awaitIndex(game.get("index").asInt() + 1);
        assertThat(seat.offer("take-back", "make").ok().get("index").asInt()).isOne();
        assertThat(seat.offer("draw", "make").verdict()).isEqualTo("409 computer-plays-on");
    }

    @Test
    void aTakeBackCancelsTheComputersThought() {
        TestSeat seat = client.create("vasarely", "computer", "level", 8);
        seat.play("e2e4");
        seat.offer("take-back", "make").ok();
        // The top level's one thread gets to this game only when it is done with the other.
        client.create("vasarely", "computer", "side", "second", "level", 8, "thinkSeconds", 1)
                .awaitIndex(1);
        assertThat(seat.actions()).isEmpty();
    }
}
