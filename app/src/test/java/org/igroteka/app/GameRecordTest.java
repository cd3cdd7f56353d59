package org.igroteka.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Outcome;
import org.igroteka.core.Reason;
import org.igroteka.core.Turn;
import org.igroteka.dao.Dao;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.api.Test;

/** Core has no game of its own, so its history rules are tried here, on real ones. */
class GameRecordTest {
    private final GameRecord ridersToAct = GameRecord.from(Dao.game().start()).play("Gl1-k1");

    private static GameRecord shuffleOrions(GameRecord game) {
        return game.play("d1e3").play("d10e8").play("e3d1").play("e8d10");
    }

    private static void assertRefused(Runnable play, String code) {
        assertThatThrownBy(play::run)
                .isInstanceOfSatisfying(
                        InputException.class, e -> assertThat(e.code()).isEqualTo(code));
    }

    @Test
    void theThirdOccurrenceEndsPlayButNotAnImport() {
        GameRecord twice = shuffleOrions(GameRecord.from(Vasarely.game().start()));
        assertThat(twice.occurrences()).isEqualTo(2);
        assertThat(twice.outcome()).isEmpty();

        GameRecord thrice = shuffleOrions(twice);
        assertThat(thrice.outcome()).contains(new Outcome.Draw(Reason.REPETITION));
        assertThat(thrice.legalActions()).isEmpty();
        assertRefused(() -> thrice.play("e2e4"), "game-over");
        assertThat(thrice.playLeniently("e2e4").outcome()).isEmpty();
    }

    @Test
    void evenAnImportStopsAtTheLimitOfActions() {
        String[] cycle = {"d1e3", "d10e8", "e3d1", "e8d10"};
        GameRecord game = GameRecord.from(Vasarely.game().start());
        while (game.size() < GameRecord.MAX_ACTIONS) {
            game = game.playLeniently(cycle[game.size() % cycle.length]);
        }
        GameRecord full = game;
        assertRefused(() -> full.playLeniently("e2e4"), "game-over");
    }

    @Test
    void aTurnMayNotRunIntoTheOpponents() {
        assertRefused(() -> ridersToAct.play("i6-i4,h6-j4,h5-j3,Gk1-j1"), "turn-over");
        assertRefused(() -> ridersToAct.play("i6-i4,"), "bad-notation");
    }

    @Test
    void actionsAreGroupedAndUndoneByTurns() {
        GameRecord unfinished = ridersToAct.play("i6-i4,h6-j4");
        assertThat(unfinished.turns()).map(Turn::notation).containsExactly("Gl1-k1", "i6-i4,h6-j4");
        assertThat(unfinished.undoTurn()).isSameAs(ridersToAct);
        assertThat(unfinished.play("h5-j3").undoTurn()).isSameAs(ridersToAct);
        assertThat(ridersToAct.undoTurn().undoTurn().size()).isZero();
    }
}
