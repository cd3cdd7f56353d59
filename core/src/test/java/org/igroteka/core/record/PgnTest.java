package org.igroteka.core.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.Outcome;
import org.igroteka.core.Race;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PgnTest {
    private static AnnotatedGame read(String text) throws IOException {
        return new RecordReader(new StringReader(text), List.of(Race.GAME))
                .next()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "resignation,normal",
        "finish,normal",
        "time,time forfeit",
        "adjudication,adjudication",
        "illegal-move,rules infraction",
        "crash,abandoned"
    })
    void terminationHasAValueThatPgnAllowsAndTheReasonIsReadBack(String reason, String termination) throws IOException {
        Optional<Outcome> outcome = Optional.of(new Outcome.Win(Side.FIRST, new Reason(reason)));
        AnnotatedGame game = new AnnotatedGame(Map.of(), Race.GAME.start(), new Line("", List.of()), outcome);
        assertThat(Pgn.write(game)).contains("[Termination \"" + termination + "\"]");
        assertThat(read(Pgn.write(game))).isEqualTo(game);
    }

    @ParameterizedTest
    @CsvSource({"resignation,0-1", "agreement,1/2-1/2", "aborted,*"})
    void theReasonThatTheFirstReleaseWroteInTerminationIsStillRead(String reason, String score) throws IOException {
        AnnotatedGame game = read("[Termination \"" + reason + "\"]\n\n1. u1,u1 " + score);
        assertThat(game.outcome()).map(Outcome::reason).contains(new Reason(reason));
        assertThat(game.tags()).isEmpty();
    }

    @Test
    void proseInTerminationMovesToATagThatMayHoldIt() throws IOException {
        AnnotatedGame game = read("[Termination \"Ann won by resignation\"]\n\n1. u1,u1 1-0");
        assertThat(game.tags()).isEqualTo(Map.of("TerminationDetails", "Ann won by resignation"));
    }

    @Test
    void aNewGameNeedsOnlyItsDialectToBeReadAndWritten() throws IOException {
        AnnotatedGame game = read("[FEN \"count=1\"]\n1) u2, u1! {far} (1) d1,d1) u2 u1\nTortoise wins");
        assertThat(Pgn.write(game)).endsWith("1. u2,u1 $1 { far } (1. d1,d1) 1... u2,U1 0-1\n");
        assertThat(read(Pgn.write(game))).isEqualTo(game);
    }

    @Test
    void aGameMayHaveAsManyMovesAsTheLimitAndNoMore() throws IOException {
        String three = "1. u1,u1 (1. u2,u2) u1,u1 ";
        RecordReader reader = new RecordReader(new StringReader(three + "2. d1,d1 *\n" + three), List.of(Race.GAME), 3);
        assertThatThrownBy(reader::next)
                .hasMessage("line 1, move 2: a game may have 3 moves at most, with those of its variations");
        assertThat(reader.next()).contains(read(three));
    }

    @Test
    void aBadByteIsFoundOnItsLineFarIntoAFileAndEndsIt() throws IOException {
        byte[] file = ("\r\n".repeat(9000) + "1. u1,u1 *\né\n1. u2,u2 *").getBytes(StandardCharsets.ISO_8859_1);
        RecordReader reader = new RecordReader(new ByteArrayInputStream(file), List.of(Race.GAME));
        assertThatThrownBy(reader::next).hasMessageStartingWith("line 9002: this is not UTF-8 text");
        assertThat(reader.next()).isEmpty();
    }
}
