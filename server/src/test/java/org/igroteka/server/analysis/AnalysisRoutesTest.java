package org.igroteka.server.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import org.igroteka.server.Client;
import org.igroteka.server.Reply;
import org.igroteka.server.ServerTest;
import org.igroteka.server.base.Secrets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What only a server has to guard. The page's contract test covers what both stores do. */
class AnalysisRoutesTest extends ServerTest {
    private static final String ANALYSES = "/internal/analyses";

    private Client newPlayer() {
        return client.as(Secrets.newSecret());
    }

    private static String newPath() {
        return ANALYSES + "/" + Secrets.newId();
    }

    private static Reply save(Client player, String path, String pgn, int version) {
        return player.send("PUT", path, Map.of("pgn", pgn, "version", version, "game", "played"));
    }

    @Test
    void anyoneWithTheAddressReadsAnAnalysisAndOnlyItsAuthorChangesIt() {
        Client author = newPlayer();
        Client reader = newPlayer();
        String path = newPath();
        assertThat(save(client, path, "1. e4 *", 0).verdict()).isEqualTo("401 no-token");
        save(author, path, "1. e4 *", 0).ok();

        for (int version = 0; version <= 1; version++) {
            assertThat(save(reader, path, "1. a3 *", version).verdict()).isEqualTo("404 not-found");
        }
        assertThat(reader.send("DELETE", path, null).verdict()).isEqualTo("404 not-found");
        assertThat(reader.get(ANALYSES).ok()).isEmpty();
        JsonNode read = reader.get(path).ok();
        assertThat(read).hasToString("{\"pgn\":\"1. e4 *\",\"game\":null,\"version\":1,\"mine\":false}");
        assertThat(client.get(path).ok()).isEqualTo(read);
        assertThat(author.get(path).ok().get("game").asText()).isEqualTo("played");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'version':0} | 400 bad-request",
                "{'pgn':'1. e4 *','version':0,'game':'a b'} | 400 bad-request",
                "{'pgn':'1. e4 *','version':-1} | 404 not-found",
                "{'pgn':'','version':0} | 422 no-record",
                "{'pgn':'1. e4 {\\u0000} *','version':0} | 422 bad-record",
                "{'pgn':'1. e4 (1. zz) *','version':0} | 422 bad-notation",
                "{'pgn':'Base;;;wS1\\nBase;;;wS1','version':0} | 422 bad-record"
            })
    void whatIsNotOneSoundRecordIsRefused(String body, String verdict) {
        Client author = newPlayer();
        assertThat(author.send("PUT", newPath(), body.replace('\'', '"')).verdict())
                .isEqualTo(verdict);
        assertThat(author.get(ANALYSES).ok()).isEmpty();
    }

    @Test
    void aGuessableIdAndTooManyTurnsAreRefused() {
        assertThat(save(newPlayer(), ANALYSES + "/1", "1. e4 *", 0).verdict()).isEqualTo("404 not-found");
        assertThat(save(newPlayer(), newPath(), "1. e4 " + "(1. d4) ".repeat(20_000), 0)
                        .verdict())
                .isEqualTo("422 too-many-turns");
    }
}
