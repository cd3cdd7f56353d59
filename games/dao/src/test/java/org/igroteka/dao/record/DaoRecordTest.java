package org.igroteka.dao.record;

import static org.assertj.core.api.Assertions.assertThat;

import org.igroteka.core.Game;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.Pgn;
import org.igroteka.core.record.RecordException;
import org.igroteka.dao.Dao;
import org.igroteka.testkit.RecordContract;
import org.igroteka.testkit.Records;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DaoRecordTest extends RecordContract {
    private static final String MOVES = "1. Gl1-k1 i6-i4,h6-j4,h5-j3 2. Gk1-j1 j3-j2 *";

    @Override
    protected Game game() {
        return Dao.game();
    }

    @Test
    void aTurnIsOneTokenAndTheLastMayBeUnfinished() {
        AnnotatedGame game = Records.read(MOVES, game()).game();
        assertThat(Records.turns(game)).containsExactly("Gl1-k1", "i6-i4,h6-j4,h5-j3", "Gk1-j1", "j3-j2");
        assertThat(Pgn.write(game)).endsWith("[Variant \"Dao\"]\n\n" + MOVES + "\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"i6-i4, h6-j4, h5-j3", "i6-i4 h6-j4 h5-j3", "i6-i4 ,\nh6-j4,h5-j3", "I6I4,H6J4,H5J3"})
    void readsATurnAsPeopleTypeIt(String turn) {
        assertThat(Records.read("1. Gl1-k1 " + turn + " 2. Gk1-j1 j3-j2", game())
                        .game())
                .isEqualTo(Records.read(MOVES, game()).game());
    }

    @Test
    void aLastMoveAfterAnEmptyLineIsNotTakenForARemark() {
        assertThat(Records.turns(Records.read("1. Gl1-k1\n\ni6-i4", game()).game()))
                .endsWith("i6-i4");
    }

    @Test
    void refusesAnUnfinishedTurnBeforeTheLast() {
        RecordException error =
                Records.read("1. Gl1-k1 i6-i4\n2. h6-j4", game()).error();
        assertThat(error).hasMessage("line 2, move 1: only the last turn may be unfinished");
    }

    @Test
    void namesTheRuleThatAnActionInATurnBreaks() {
        RecordException error =
                Records.read("1. Gl1-k1 i6-i4,i4-i3,h5-j3", game()).error();
        assertThat(error.code()).isEqualTo("rider-already-moved");
        assertThat(Records.turns(error.gameSoFar().orElseThrow())).containsExactly("Gl1-k1");
    }
}
