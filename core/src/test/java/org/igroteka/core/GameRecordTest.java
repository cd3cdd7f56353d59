package org.igroteka.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.igroteka.core.Race.after;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameRecordTest {
    @Test
    void groupsActionsIntoTurnsOfWhichOnlyTheLastMayBeUnfinished() {
        GameRecord game = after("u1", "u2", "d1, U1", "u2");
        assertThat(game.turns()).map(Turn::notation).containsExactly("u1,u2", "d1,u1", "u2");
        assertThat(game.lastTurn()).map(Turn::notation).contains("u2");
        assertThat(game.actionsFrom(3)).map(Action::notation).containsExactly("u1", "u2");
        assertThat(game.positions()).hasSize(6).startsWith(game.start()).endsWith(game.position());
    }

    @Test
    void undoesAWholeTurnOrThePartThatWasPlayed() {
        assertThat(after("u1,u1", "u2,d1").undoTurn().size()).isEqualTo(2);
        assertThat(after("u1,u1", "u2").undoTurn().size()).isEqualTo(2);
        assertThat(after().undoTurn().lastTurn()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"u1,u1,u1|turn-over", "u1,x|bad-notation", "u1,|bad-notation"})
    void refusesATurnWithTheCodeOfItsFault(String turn, String code) {
        assertThatThrownBy(() -> after(turn))
                .isInstanceOfSatisfying(
                        InputException.class, e -> assertThat(e.code()).isEqualTo(code));
    }

    @Test
    void theThirdRepetitionIsADrawThatOnlyLenientPlayGoesPast() {
        GameRecord twice = after("u1,d1", "u1,d1", "u1,d1");
        assertThat(twice.outcome()).isEmpty();
        GameRecord drawn = twice.play("u1,d1");
        assertThat(drawn.outcome()).contains(new Outcome.Draw(Reason.REPETITION));
        assertThat(drawn.legalActions()).isEmpty();
        assertThatThrownBy(() -> drawn.play("u1")).hasMessage("the game is over: repetition");
        assertThat(drawn.playLeniently("u1,u1").outcome()).isEmpty();
    }

    @Test
    void nothingGoesPastAWin() {
        GameRecord won = after("u2,u2", "u2,u1");
        assertThat(won.outcome()).contains(new Outcome.Win(Side.SECOND, Race.FINISH));
        assertThatThrownBy(() -> won.playLeniently("d1")).hasMessage("the game is over: finish");
    }

    @Test
    void aGameIsDrawnAtTheLimitOfActions() {
        GameRecord game = after();
        while (game.outcome().isEmpty()) {
            game = game.play("d1");
        }
        assertThat(game.size()).isEqualTo(GameRecord.MAX_ACTIONS);
        assertThat(game.outcome()).contains(new Outcome.Draw(Reason.ACTION_LIMIT));
    }
}
