package org.igroteka.server.routes;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.stream.Stream;
import org.igroteka.server.Client;
import org.igroteka.server.Fixtures;
import org.igroteka.server.ServerTest;
import org.igroteka.server.TestSeat;
import org.igroteka.server.base.Secrets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StudyRoutesTest extends ServerTest {
    private static final String IMPORT = "/internal/records/import";
    private static final String EXPORT = "/internal/records/export";
    private static final String ANALYSES = "/internal/analyses";
    private static final String ANNOTATED =
            "[White \"Аня <b>\"]\n\n{ Start } 1. e4 $1 { [%eval 0.30] centre } e7 ({ or } 1... d7 2. d4 (2. a3)) 1-0\n\n";

    private JsonNode study(String record) {
        return client.post(IMPORT, record).ok().get("study");
    }

    private Client newPlayer() {
        return client.as(Secrets.newSecret());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ANNOTATED,
                "Base+M;InProgress;Black[2];wS1;bG1 -wS1;wQ wS1/",
                "1. Gl1-k1 i6-i4,h6-j4,h5-j3 2. Gk1-j1 j3-j2 *",
                "5k4/P9/10/10/10/10/10/10/10/5K4 b - - 0 41",
                "d1c3 d10c8 c3d1 c8d10 d1c3 d10c8 c3d1 c8d10 e2e4 0-1"
            })
    void whatIsExportedIsImportedWhole(String record) {
        JsonNode study = study(record);
        assertThat(study.at("/line/steps").isArray()).isTrue();
        assertThat(study(client.post(EXPORT, study).ok().get("pgn").asText())).isEqualTo(study);
    }

    @Test
    void eachGameIsExportedInTheFormsThatItHas() {
        JsonNode chess = client.post(EXPORT, study(ANNOTATED)).ok();
        assertThat(chess.get("pgn").asText()).contains("1. e4 $1 { [%eval 0.30] centre }", "(2. a3)");
        assertThat(chess.get("plain").asText()).endsWith("\n1. e4 e7 1-0\n");
        assertThat(chess.get("gameString").isNull()).isTrue();
        String gameString = "Base;InProgress;White[2];wS1;bG1 -wS1";
        assertThat(client.post(EXPORT, study(gameString)).ok().get("gameString").asText())
                .isEqualTo(gameString);
        assertThat(client.post(EXPORT, study("wQ@0,0 bQ@1,0 w"))
                        .ok()
                        .get("gameString")
                        .isNull())
                .isTrue();
    }

    @Test
    void aBrokenGameNamesItsFaultAndOpensUpToIt() {
        JsonNode contents = client.post(IMPORT, "1. e4 e7\n2. d4\na9a5 *").ok();
        JsonNode fault = contents.at("/games/0/fault");
        assertThat(fault.get("line") + " " + fault.get("moveNumber") + " " + fault.get("move"))
                .isEqualTo("3 2 \"a9a5\"");
        assertThat(fault.get("code").asText()).startsWith("vega-");
        assertThat(contents.at("/study/line/steps")).hasSize(3);
    }

    @Test
    void aFileOfManyGamesIsListedAndOneIsChosen() {
        String file = "[White \"Boris\"]\n\n1. e2e9 *\n\n" + ANNOTATED.repeat(1_000) + "[White \"Last\"]\n\n1. a3 *\n";
        JsonNode contents = client.post(IMPORT, file).ok();
        assertThat(contents.get("games")).hasSize(1_002);
        assertThat(contents.at("/games/0/fault/line").asInt()).isEqualTo(3);
        assertThat(contents.at("/games/1/heading/first").asText()).isEqualTo("Аня <b>");
        assertThat(contents.get("study").isNull()).isTrue();
        assertThat(client.post(IMPORT + "?game=1001", file)
                        .ok()
                        .at("/study/tags/White")
                        .asText())
                .isEqualTo("Last");
    }

    @Test
    void importIsBounded() {
        assertThat(client.post(IMPORT, "x".repeat(2 * 1024 * 1024 + 1)).verdict())
                .isEqualTo("413 too-large");
        JsonNode many = client.post(IMPORT, "Base;;;wS1\n".repeat(2_001)).ok();
        assertThat(many.get("games")).hasSize(2_000);
        assertThat(many.get("truncated").asBoolean()).isTrue();
        JsonNode bushy =
                client.post(IMPORT, "1. e4 " + "(1. d4) ".repeat(20_000)).ok();
        assertThat(bushy.at("/games/0/fault/code").asText()).isEqualTo("too-many-turns");
        assertThat(bushy.at("/study/line/steps/0/variations")).hasSize(9_999);
        assertThat(client.post(IMPORT, "").ok().at("/games/0/fault/code").asText())
                .isEqualTo("no-record");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'line':null | 400 bad-request",
                "'line':{'steps':[null]} | 400 bad-request",
                "'line':{'steps':[]},'tags':{'White':null} | 400 bad-request",
                "'line':{'steps':[]},'outcome':{} | 400 bad-request",
                "'line':{'steps':[{'turn':'Ga1-a2','cause':{'cells':[]}}]} | 400 bad-request",
                "'line':{'steps':[{'turn':'Ga1-a2','cause':{'kind':'allows-win'}}]} | 400 bad-request",
                "'line':{'steps':[]},'tags':{'a b':''} | 422 bad-tag",
                "'line':{'steps':[{'turn':'Ga1-a2','nags':[999]}]} | 422 out-of-range",
                "'line':{'steps':[{'turn':'Ga1-a2','variations':[{'steps':[{'turn':'?'}]}]}]} | 422 bad-notation",
                "'line':{'steps':[{'turn':'Ga1-a2'},{'turn':'i6-i4'},{'turn':'h6-j4'}]} | 422 turn-unfinished"
            })
    void aMalformedStudyIsRefused(String fields, String verdict) {
        String body = ("{'ruleset':'dao'," + fields + "}").replace('\'', '"');
        assertThat(newPlayer().post(ANALYSES, body).verdict()).isEqualTo(verdict);
    }

    @Test
    void aGameBetweenFriendsOpensOnlyOnceItIsOver() {
        TestSeat host = client.create("vasarely", "friend", "side", "first");
        TestSeat guest = client.join(host);
        host.play("e2e4");
        String path = "/internal/games/" + host.id() + "/study";
        assertThat(client.get(path).verdict()).isEqualTo("403 no-help");
        guest.resign().ok();
        JsonNode opened = client.bearing(guest.token()).get(path).ok();
        assertThat(opened.at("/study/line/steps/0/label").asText()).isEqualTo("e4");
        assertThat(opened.at("/study/outcome/reason").asText()).isEqualTo("resignation");
        assertThat(opened.get("side").asText()).isEqualTo("second");
    }

    @Test
    void anyoneWithTheAddressReadsAnAnalysisAndOnlyItsAuthorChangesIt() {
        Client author = newPlayer();
        Client reader = newPlayer();
        JsonNode study = study(ANNOTATED);
        assertThat(client.post(ANALYSES, study).verdict()).isEqualTo("401 no-token");
        String path =
                ANALYSES + "/" + author.post(ANALYSES, study).ok().get("id").asText();
        ObjectNode changed =
                ((ObjectNode) study).deepCopy().set("line", study("1. a3 *").get("line"));

        assertThat(reader.send("PUT", path, changed).verdict()).isEqualTo("404 not-found");
        assertThat(reader.send("DELETE", path, null).verdict()).isEqualTo("404 not-found");
        assertThat(reader.get(path).ok().get("mine").asBoolean()).isFalse();
        assertThat(client.get(path).ok().get("study")).isEqualTo(study);
        assertThat(reader.get(ANALYSES).ok()).isEmpty();

        assertThat(author.send("PUT", path, changed).status()).isEqualTo(204);
        assertThat(author.get(path).ok().get("mine").asBoolean()).isTrue();
        assertThat(reader.get(path).ok().get("study")).isEqualTo(changed);
        assertThat(author.get(ANALYSES).ok().at("/0/heading/turns").asInt()).isEqualTo(1);
        assertThat(author.send("DELETE", path, null).status()).isEqualTo(204);
        assertThat(author.get(path).verdict()).isEqualTo("404 not-found");
    }

    @Test
    void aPlayerWithNoRoomCanStillChangeWhatIsSaved() {
        Client author = newPlayer();
        JsonNode study = study("1. a3 *");
        Fixtures.race(
                21,
                racer -> Stream.generate(() -> author.post(ANALYSES, study))
                        .limit(10)
                        .toList());
        JsonNode saved = author.get(ANALYSES).ok();
        assertThat(saved).hasSize(200);
        String path = ANALYSES + "/" + saved.at("/0/id").asText();
        assertThat(author.post(ANALYSES, study).verdict()).isEqualTo("422 too-many-analyses");
        assertThat(author.send("PUT", path, study).status()).isEqualTo(204);
        assertThat(newPlayer().post(ANALYSES, study).status()).isEqualTo(200);
    }
}
