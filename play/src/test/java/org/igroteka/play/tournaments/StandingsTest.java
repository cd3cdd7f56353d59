package org.igroteka.play.tournaments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.igroteka.play.tournaments.TestTournament.NO_ACCOUNTS;

import java.util.stream.Stream;
import org.igroteka.play.tournaments.view.Standing;
import org.igroteka.play.tournaments.view.StandingsCsv;
import org.igroteka.play.tournaments.view.TournamentView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StandingsTest {
    private static Board game(int round, int number, int first, int second, BoardResult result) {
        return new Board(round, number, false, first, second, null, result, null);
    }

    private static final Tournament PLAYED = TestTournament.swiss(5, 2)
            .withBoards(Stream.of(
                    game(1, 1, 1, 3, BoardResult.FIRST_WINS),
                    game(1, 2, 4, 2, BoardResult.DRAW),
                    Board.bye(1, 3, 5),
                    game(2, 1, 5, 1, BoardResult.DRAW),
                    game(2, 2, 2, 3, BoardResult.SECOND_WINS).ruled(BoardResult.FIRST_WINS_BY_FORFEIT),
                    Board.bye(2, 3, 4)));

    @Test
    void tieBreaksOrderThoseOnEqualPoints() {
        assertThat(StandingsCsv.COMMA
                        .write(TournamentView.of(PLAYED, NO_ACCOUNTS, null))
                        .lines())
                .containsExactly(
                        "\uFEFFName,Rank,No,Kind,Points,Buchholz,Sonneborn-Berger,Round 1,Round 2",
                        "\"P1\",1,1,guest,1.5,1.5,0.75,3w1,5b½",
                        "\"P2\",1,2,guest,1.5,1.5,0.75,4b½,3w+",
                        "\"P4\",1,4,guest,1.5,1.5,0.75,2w½,bye",
                        "\"P5\",1,5,guest,1.5,1.5,0.75,bye,1w½",
                        "\"P3\",5,3,guest,0,3,0,1b0,2b-");

        Tournament corrected = Rulings.enter(PLAYED, 2, 2, BoardResult.DRAW, BoardResult.FIRST_WINS_BY_FORFEIT);
        assertThat(Standing.of(corrected, NO_ACCOUNTS))
                .extracting(
                        line -> line.rank() + " " + line.name() + " " + line.buchholz() + " " + line.sonnebornBerger())
                .containsExactly("1 P1 2.0 1.25", "2 P5 1.5 0.75", "3 P4 1.0 0.5", "4 P2 2.0 1.0", "5 P3 2.5 0.5");
    }

    @Test
    void sonnebornBergerDecidesARoundRobin() {
        Tournament played = TestTournament.playOut(
                TestTournament.roundRobin(4),
                board -> board.first() == 1 && board.second() == 4
                        ? BoardResult.SECOND_WINS
                        : TestTournament.lowerIdWins(board));
        assertThat(Standing.of(played, NO_ACCOUNTS))
                .extracting(line -> line.name() + " " + line.points() + " " + line.sonnebornBerger())
                .containsExactly("P1 2.0 3.0", "P2 2.0 2.0", "P4 1.0 2.0", "P3 1.0 1.0");
    }

    @Test
    void aSemicolonGoesWithADecimalComma() {
        assertThat(StandingsCsv.SEMICOLON.write(TournamentView.of(PLAYED, NO_ACCOUNTS, null)))
                .contains("\"P1\";1;1;guest;1,5;1,5;0,75;3w1;5b½\r\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+7", "-x", "@SUM(A1)", "＝1", "007", "1e5", "1-2", "TRUE", "Mar-1", "май 5", "'a"})
    void aNameThatASpreadsheetWouldReadGetsAnApostrophe(String name) {
        assertThat(lineOf(name)).startsWith("\"'" + name + "\",");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Анна", "Mark1", "May", "Lee, \"Bo\"; =1"})
    void anyOtherIsOnlyQuoted(String name) {
        assertThat(lineOf(name)).startsWith("\"" + name.replace("\"", "\"\"") + "\",");
    }

    private static String lineOf(String name) {
        Tournament one = TestTournament.add(TestTournament.swiss(0, 1), name);
        return StandingsCsv.COMMA
                .write(TournamentView.of(one, NO_ACCOUNTS, null))
                .lines()
                .toList()
                .get(1);
    }
}
