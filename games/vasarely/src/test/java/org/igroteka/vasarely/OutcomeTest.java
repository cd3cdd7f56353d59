package org.igroteka.vasarely;

import static org.assertj.core.api.Assertions.assertThat;
import static org.igroteka.vasarely.Diagrams.drawn;
import static org.igroteka.vasarely.Diagrams.listed;

import org.igroteka.core.GameRecord;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.TimeoutRule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OutcomeTest {
    private static final Outcome WARM_MATES = new Outcome.Win(Side.FIRST, new Reason("checkmate"));

    @Test
    void aLoneHexagonCanMate() {
        Position position = drawn("""
                k . . . . . . . . .
                . . . . . . . . . .
                . K H . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                """, "w");
        assertThat(position.play("Hb9").outcome()).contains(WARM_MATES);
        assertThat(position.outcome()).isEmpty();
    }

    @Test
    void stalemateIsADraw() {
        Position position = drawn("""
                k . . . . . . . . .
                . . . . . . . . . .
                . Q . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . K
                """, "b");
        assertThat(position.outcome()).contains(draw("stalemate"));
    }

    @ParameterizedTest
    @CsvSource({
        "Ka1 kj9, true",
        "Ka1 kj9 Nc3, true",
        "Ka1 kj9 bc4, true",
        "Ka1 kj9 Bc4 Be2 bb5, true",
        "Ka1 kj9 Hc3, false",
        "Ka1 kj9 Pc3, false",
        "Ka1 kj9 Bc4 bc5, false",
        "Ka1 kj9 Nc3 Nc4, false",
        "Ka1 kj9 Nc3 nc4, false",
        "Ka1 kj9 Nc3 bc4, false"
    })
    void materialIsInsufficientOnlyWhereNoMateExists(String pieces, boolean dead) {
        assertThat(listed(pieces, "w").outcome().orElse(null)).isEqualTo(dead ? draw("insufficient-material") : null);
    }

    @Test
    void fiftyQuietMovesEachDrawButMateComesFirst() {
        Position position = listed("ka10 Kb8 Rj1 Pe2 ni1", "w - - 99 80");
        assertThat(position.outcome()).isEmpty();
        assertThat(position.play("Rj2").outcome()).contains(draw("fifty-moves"));
        assertThat(position.play("Rj2").legalActions()).isNotEmpty();
        assertThat(position.play("Rj10").outcome()).contains(WARM_MATES);
        assertThat(position.play("e3").outcome()).isEmpty();
        assertThat(position.play("Rxi1").outcome()).isEmpty();
    }

    @Test
    void theThirdRepetitionDraws() {
        GameRecord twice = play(GameRecord.from(Vasarely.game().start()), "Nc3 Nc8 Nd1 Nd10 Nc3 Nc8 Nd1");
        assertThat(twice.outcome()).isEmpty();
        assertThat(twice.play("Nd10").outcome()).contains(new Outcome.Draw(Reason.REPETITION));
    }

    @ParameterizedTest
    @CsvSource({"Kh7 Nj1 kj10 Pe7 pd9 ra6, 1", "Kh7 Nj1 kj10 Pe7 pd9 ra7, 2"})
    void repetitionCountsTheEnPassantCellOnlyWhenTheCaptureIsLegal(String pieces, int occurrences) {
        GameRecord passed = GameRecord.from(listed(pieces, "b")).play("d7");
        assertThat(passed.position().text()).contains(" d8 ");
        assertThat(play(passed, "Ni3 Kj9 Nj1 Kj10").occurrences()).isEqualTo(occurrences);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Kf1 kf10 pc7             | false
            Kf1 Ba1 kf10 rb9         | false
            Kf1 Ba1 Bc1 kf10 qb9 ra9 | false
            Kf1 Ba1 kf10 rb9 bb1 | true
            Kf1 Ba1 kf10 rb9 ba9     | false
            Kf1 Ba1 Bb1 kf10 rb9     | true
            Kf1 Ba1 kf10 nb9         | true
            Kf1 Ba1 kf10 pb9         | true
            Kf1 Ba1 kf10 hb9         | true
            Kf1 Na1 kf10 qb9         | false
            Kf1 Na1 kf10 rb9         | true
            Kf1 Na1 kf10 hb9         | true
            Kf1 Na1 Nb1 kf10 qb9     | true
            Kf1 Ha1 kf10 qb9         | true
            Kf1 Pc3 kf10             | true
            """)
    void runningOutOfTimeLosesOnlyToPiecesThatCouldMate(String pieces, boolean warmCanMate) {
        TimeoutRule rule = Catalogue.of(Vasarely.game()).timeoutRule(Vasarely.game());
        assertThat(rule.outcome(listed(pieces, "b"), Side.SECOND))
                .isEqualTo(warmCanMate ? new Outcome.Win(Side.FIRST, Reason.TIME) : new Outcome.Draw(Reason.TIME));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ka8 Nb8 ka10 hb10", "Kc10 Bd7 ka10 ha9"})
    void aHexagonCanHemInItsOktaForALoneOrionOrRhombus(String pieces) {
        assertThat(listed(pieces, "b").outcome()).contains(new Outcome.Win(Side.FIRST, new Reason("checkmate")));
    }

    private static Outcome draw(String reason) {
        return new Outcome.Draw(new Reason(reason));
    }

    private static GameRecord play(GameRecord start, String moves) {
        GameRecord game = start;
        for (String move : moves.split(" ", -1)) {
            game = game.play(move);
        }
        return game;
    }
}
