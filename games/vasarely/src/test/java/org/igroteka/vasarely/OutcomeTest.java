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

    @Test
    void runningOutOfTimeAgainstABareOktaIsADraw() {
        Position position = listed("Ka1 kj9 Pc3", "w");
        TimeoutRule rule = Catalogue.of(Vasarely.game()).timeoutRule(Vasarely.game());
        assertThat(rule.outcome(position, Side.FIRST)).isEqualTo(new Outcome.Draw(Reason.TIME));
        assertThat(rule.outcome(position, Side.SECOND)).isEqualTo(new Outcome.Win(Side.FIRST, Reason.TIME));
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
