package org.igroteka.protocols.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.igroteka.protocols.engine.Conversation.Server.UGI;
import static org.igroteka.protocols.engine.Conversation.last;

import java.util.List;
import org.igroteka.core.GameRecord;
import org.igroteka.dao.Dao;
import org.igroteka.testkit.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class UgiServerTest {
    @Test
    void hasItsOwnWords() {
        assertThat(UGI.piped("ugi", "uginewgame", "isready")).endsWith("ugiok", "readyok");
        assertThat(UGI.piped("uci", "go wtime 5 depth 1").subList(0, 2))
                .allMatch(line -> line.startsWith("info string error"));
    }

    @Test
    void aProgramCanBuildATurnActionByAction() {
        GameRecord begun = GameRecord.from(Dao.game().start()).play("Gl1-k1").play("i6-i4,h6-j4");
        List<String> legal =
                begun.position().legalActions().stream().map(Object::toString).toList();
        assertThat(UGI.piped(
                        "position startpos moves Gl1-k1",
                        "query turnover",
                        "query turnover i6-i4,h6-j4",
                        "query actions i6-i4 h6-j4",
                        "query turnover i6-i4,h6-j4,h5-j3",
                        "query actions i6-i4,h6-j4,h5-j3",
                        "query actions i6-i4,h6-j4,h5-j3,Gk1-j1",
                        "query position i6-i4 h6-j4",
                        "query p1turn"))
                .containsExactly(
                        "response false",
                        "response false",
                        "response " + String.join(" ", legal),
                        "response true",
                        "response none",
                        "info string error: the turn is over after h5-j3",
                        "response " + begun.position().text(),
                        "response false");
    }

    @Test
    void aMoveIsAWholeTurn() {
        String best = last(UGI.piped("position startpos moves Ga1-a2", "go p1time 1 p2time 300 p1inc 0 p2inc 0"));
        GameRecord game = GameRecord.from(Dao.game().start()).play("Ga1-a2").play(best.split(" ", -1)[1]);
        assertThat(game.size()).isEqualTo(4);
    }

    @Test
    void halfATurnIsRefused() {
        assertThat(UGI.piped("position startpos moves Gl1-k1 i6-i4,h6-j4", "query p1turn"))
                .containsExactly(
                        "info string error: move 2, 'i6-i4,h6-j4': the turn needs more actions", "response true");
    }

    @Test
    void perftCountsActions() {
        assertThat(UGI.piped("go perft 3")).endsWith("Nodes searched: 14752");
    }

    @Test
    void answersQueriesInPlay() {
        assertThat(UGI.piped("position startpos moves Ga1-a2", "query p1turn", "query gameover", "query result"))
                .containsExactly("response false", "response false", "response none");
    }

    @Test
    void theThirdRepetitionIsADraw() {
        String lap = " Ga1-a2 e5-d5,e6-d6,e7-d7 Ga2-a1 d5-e5,d6-e6,d7-e7";
        assertThat(UGI.piped("position startpos moves" + lap + lap, "query gameover", "query result"))
                .containsExactly("response true", "response draw");
    }

    @Test
    void namesTheWinnersOfTheReferenceGames() {
        for (List<String> game : TestData.rows("dao/games.tsv").subList(0, 2)) {
            String winner = game.get(0).equals("giants") ? "p1win" : "p2win";
            assertThat(UGI.piped("position startpos moves " + game.get(2), "query result", "go depth 1", "d"))
                    .startsWith("response " + winner)
                    .contains("bestmove (none)")
                    .endsWith("Fen: " + game.get(1));
        }
    }
}
