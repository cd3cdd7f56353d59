package org.igroteka.protocols.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.igroteka.protocols.engine.Conversation.Server.UCI;
import static org.igroteka.protocols.engine.Conversation.last;

import java.io.IOException;
import java.util.List;
import org.igroteka.protocols.LineReader;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class UciServerTest {
    private static final String MATE_IN_ONE = "position fen 9k/R9/10/10/10/10/10/10/10/1R3K4 w - - 0 1";
    private static final String MATE_IN_TWO = "position fen 9k/10/R9/10/10/10/10/10/10/1R3K4 w - - 0 1";
    private static final String AFTER_E4 =
            "Fen: rbhnqknhbr/pppppppppp/10/10/10/10/4P5/10/PPPP1PPPPP/RBHNQKNHBR b - - 0 1";

    @Test
    void greetsWithItsOptions() {
        List<String> greeting = UCI.piped("uci");
        assertThat(greeting).startsWith("id name Igroteka test").endsWith("uciok");
        assertThat(greeting).contains("option name UCI_Variant type combo default vasarely var vasarely");
        for (String name : List.of("Hash", "Threads", "MultiPV", "Ponder", "Move Overhead", "Ruleset", "Level")) {
            assertThat(greeting).anyMatch(line -> line.startsWith("option name " + name + " type "));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "go depth 3",
                "go depth 0",
                "go nodes 2000",
                "go movetime 20",
                "go mate 1",
                "go wtime 200 btime 200 winc 10 binc 10 movestogo 5",
                "go wtime -30 btime 200",
                "go btime 200",
                "go infinite",
                "go ponder wtime 100000 btime 100000",
                "go"
            })
    void everySearchEndsInOneMoveThoughTheInputHasEnded(String go) {
        List<String> reply = UCI.piped(go);
        assertThat(last(reply)).matches("bestmove [a-j][12][a-j][34]( ponder \\w+)?");
        assertThat(reply.subList(0, reply.size() - 1)).allMatch(line -> line.startsWith("info depth "));
    }

    @Test
    void pipedSearchesRunInOrderAndToTheirDepth() {
        List<String> reply = UCI.piped("go depth 4", MATE_IN_ONE, "go depth 4");
        assertThat(reply).anyMatch(line -> line.startsWith("info depth 4 "));
        assertThat(reply).filteredOn(line -> line.startsWith("bestmove")).hasSize(2);
        assertThat(last(reply)).isEqualTo("bestmove b1b10");
    }

    @Test
    void scoresMatesInMovesForBothSides() {
        assertThat(UCI.piped(MATE_IN_TWO, "go mate 2")).anyMatch(line -> line.contains(" score mate 2 "));
        assertThat(UCI.piped(MATE_IN_TWO + " moves b1b9", "go depth 4"))
                .anyMatch(line -> line.contains(" score mate -1 "));
        assertThat(UCI.piped(MATE_IN_ONE + " moves b1b10", "go depth 4"))
                .containsExactly("info depth 0 score mate 0", "bestmove (none)");
    }

    @Test
    void searchmovesRestrictsTheChoice() {
        assertThat(last(UCI.piped(MATE_IN_ONE, "go searchmoves f1f2 f1e1 depth 2")))
                .matches("bestmove f1(f2|e1).*");
    }

    @Test
    void multiPvGivesLinesWithDifferentFirstMoves() {
        List<String> lines = UCI.piped("setoption name multipv value 3", "go depth 1").stream()
                .filter(line -> line.startsWith("info"))
                .toList();
        assertThat(lines).extracting(line -> line.split(" ", -1)[4]).containsExactly("1", "2", "3");
        assertThat(lines)
                .extracting(line -> line.substring(line.indexOf(" pv ")).split(" ", -1)[2])
                .doesNotHaveDuplicates();
    }

    @Test
    void answersIsreadyDuringASearchAndGivesNoMoveUntilStopped() throws IOException {
        try (Conversation engine = new Conversation(UCI)) {
            engine.ask(MATE_IN_ONE + "\ngo infinite", "info depth 1");
            for (int i = 0; i < 3; i++) {
                assertThat(engine.ask("isready", "readyok")).noneMatch(line -> line.startsWith("bestmove"));
            }
            assertThat(last(engine.ask("stop", "bestmove"))).isEqualTo("bestmove b1b10");
        }
    }

    @Test
    void stopEndsALongSearchAndDoesNotReachTheNext() throws IOException {
        try (Conversation engine = new Conversation(UCI)) {
            engine.ask("go movetime 600000", "info");
            engine.ask("stop", "bestmove");
            assertThat(engine.ask("stop\ngo depth 4", "bestmove")).anyMatch(line -> line.startsWith("info depth 4 "));
        }
    }

    @Test
    void ponderingIgnoresTheClockUntilPonderhit() throws IOException {
        try (Conversation engine = new Conversation(UCI)) {
            assertThat(engine.ask("go ponder wtime 0 btime 0", "info depth 4"))
                    .noneMatch(line -> line.startsWith("bestmove"));
            engine.ask("ponderhit", "bestmove");
            assertThat(engine.finishWith("quit")).isEmpty();
        }
    }

    @Test
    void quitEndsASearchAndTheEngine() throws IOException {
        try (Conversation engine = new Conversation(UCI)) {
            engine.ask("go depth 100", "info");
            assertThat(last(engine.finishWith("quit"))).startsWith("bestmove");
        }
    }

    @Test
    void perftDividesAndOutlastsQuitButNotStop() {
        assertThat(UCI.piped("go perft 2")).contains("e2e4: 24").endsWith("", "Nodes searched: 576");
        String sparse = "9k/10/10/10/10/10/10/10/P9/5K4 w - - 0 1";
        long whole = Vasarely.game().ruleset("vasarely").parse(sparse).perft(7);
        assertThat(UCI.piped("position fen " + sparse, "go perft 7", "quit")).endsWith("Nodes searched: " + whole);
        assertThat(UCI.piped("go perft 30", "stop")).containsExactly("info string error: perft was stopped");
    }

    @Test
    void theRulesetOptionChangesTheStart() {
        assertThat(last(UCI.piped("setoption name Ruleset value vasarely:rotated", "position startpos", "d")))
                .startsWith("Fen: rbhnkqnhbr/");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            castle                                    | unknown command 'castle'
            position                                  | 'startpos' or 'fen'
            position startpos e2e3                    | unexpected 'e2e3'
            position startpos moves d2d4 d9d5         | move 2, 'd9d5'
            position fen 10/10 w                      | rank
            go perft 65                               | from 0 to 64
            setoption Hash 1                          | name NAME
            setoption name Hash value 0               | from 1 to 8192
            setoption name Hash value 8192            | not enough memory
            setoption name Luck value 1               | unknown option 'Luck'
            setoption name Ruleset value dao          | not a ruleset of vasarely
            setoption name UCI_Variant value chess    | must be vasarely
            """)
    void aBadLineIsRefusedWithItsCauseAndTheGameGoesOn(String line, String cause) {
        List<String> reply = UCI.piped("position startpos moves e2e4", line, "d", "go depth 1");
        assertThat(reply.get(0)).startsWith("info string error: ").contains(cause);
        assertThat(reply).contains(AFTER_E4);
        assertThat(last(reply)).startsWith("bestmove");
    }

    @Test
    void noPartOfAnOverlongLineIsCarriedOut() {
        String overlong = "position startpos" + " ".repeat(LineReader.MAX_BYTES) + "quit";
        assertThat(UCI.piped("position startpos moves e2e4", overlong, "d"))
                .startsWith("info string error: refused a line longer than 256 KB")
                .endsWith(AFTER_E4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            go wtime 500 btime 500 movestogo -5 | movestogo must be at least 0
            go depth many                       | depth must be a whole number
            go depth -1                         | at least 0
            go movetime depth 2                 | a number for movetime
            go faster                           | no limit 'faster'
            go depth 2 faster 3                 | no limit 'faster'
            go nodes 99999999999999999999       | must be a whole number
            go searchmoves a2a3 depth 1         | 'a2a3'
            """)
    void aSenselessPartOfGoIsReportedAndTheMoveStillComes(String line, String reason) throws IOException {
        // The input stays open, so nothing but the limits can end the search.
        try (Conversation engine = new Conversation(UCI)) {
            List<String> reply = engine.ask("position startpos moves e2e4\n" + line, "bestmove");
            assertThat(reply.get(0)).startsWith("info string error: ").contains(reason);
            assertThat(last(reply)).matches("bestmove [a-j](9|10).*");
        }
    }
}
