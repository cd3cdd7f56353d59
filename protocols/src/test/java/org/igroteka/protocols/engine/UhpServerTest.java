package org.igroteka.protocols.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.igroteka.protocols.engine.Conversation.Server.UHP;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class UhpServerTest {
    private static final String OPENING = "wA1;bA1 wA1-;wQ -wA1;bQ bA1-";
    private static final String LAP = ";wQ \\wA1;bQ bA1/;wQ -wA1;bQ bA1-";

    /** White closes the ring round the black queen with {@code wA1 bQ\}. */
    private static final String WIN_IN_ONE = "Base;;;wS1;bS1 wS1-;wQ -wS1;bQ bS1-;wA1 -wQ"
            + ";bG1 \\bQ;wG1 \\wQ;bG2 bQ/;wG2 /wQ;bG3 bQ-;wG3 \\wG1;bB1 /bQ";

    /** The replies to these lines, one string each, without the greeting and without each {@code ok}. */
    private static List<String> replies(String... lines) {
        String[] replies = (String.join("\n", UHP.piped(lines)) + "\n").split("(?m)^ok\n", -1);
        assertThat(replies).hasSize(lines.length + 2).endsWith("");
        return List.of(replies).subList(1, lines.length + 1).stream()
                .map(String::strip)
                .toList();
    }

    private static String lastReply(String... lines) {
        return Conversation.last(replies(lines));
    }

    @Test
    void greetsUnaskedAndLeavesInSilence() {
        assertThat(UHP.piped("exit", "info")).containsExactly("id Igroteka test", "Mosquito;Ladybug;Pillbug", "ok");
    }

    @Test
    void playsAndUndoes() {
        assertThat(replies(
                        "newgame", "play wS1", "play bG1 -wS1", "undo", "undo 1", "newgame Base+ML;Draw;Black[9];wM"))
                .containsExactly(
                        "Base;NotStarted;White[1]",
                        "Base;InProgress;Black[1];wS1",
                        "Base;InProgress;White[2];wS1;bG1 -wS1",
                        "Base;InProgress;Black[1];wS1",
                        "Base;NotStarted;White[1]",
                        "Base+ML;InProgress;Black[1];wM");
    }

    @Test
    void aQueenOpeningLoadsButIsNeverOffered() {
        List<String> replies = replies(
                "newgame Base;InProgress;Black[1];wQ", "validmoves", "play bQ wQ-", "undo", "play wQ", "perft 2");
        assertThat(replies.get(0)).endsWith(";wQ");
        assertThat(replies.get(1).split(";", -1)).hasSize(24).noneMatch(move -> move.startsWith("bQ"));
        assertThat(List.of(replies.get(2), replies.get(4))).allMatch(reply -> reply.startsWith("invalidmove "));
        assertThat(replies.get(5)).matches("1 4 .*\n2 96 .*");
    }

    @Test
    void theThirdRepetitionIsADrawThatPlayGoesPast() {
        List<String> replies = replies("newgame Base;;;" + OPENING + LAP + LAP, "bestmove depth 1", "play wG1 -wQ");
        assertThat(replies.get(0)).startsWith("Base;Draw;White[7];");
        assertThat(replies.get(1)).startsWith("w");
        assertThat(replies.get(2)).startsWith("Base;InProgress;Black[7];");
    }

    @ParameterizedTest
    @ValueSource(strings = {"depth 2", "nodes 5000", "time 00:00:01", "time 00:00:00.5", "seconds 0.5", ""})
    void bestmoveFindsAWinAndDoesNotPlayIt(String limit) {
        String best = lastReply("newgame " + WIN_IN_ONE, "options set Level 2", "bestmove " + limit);
        List<String> replies = replies("newgame " + WIN_IN_ONE, "bestmove depth 1", "play " + best);
        assertThat(replies.get(2)).startsWith("Base;WhiteWins;");
    }

    @Test
    void aFinishedGameTakesOnlyUndo() {
        List<String> replies =
                replies("newgame " + WIN_IN_ONE + ";wA1 bQ\\", "validmoves", "pass", "bestmove depth 1", "undo");
        assertThat(replies.subList(1, 4)).containsOnly("err the game is over");
        assertThat(replies.get(4)).startsWith("Base;InProgress;");
    }

    @Test
    void stopEndsASearch() {
        assertThat(replies("newgame", "bestmove time 01:00:00", "stop").get(1)).matches("w[SBGA]1");
    }

    @Test
    void listsGetsAndSetsOptions() {
        assertThat(replies("options set NumThreads 2", "options get TableSizeMiB", "options"))
                .containsExactly(
                        "NumThreads;int;2;1;1;256",
                        "TableSizeMiB;int;16;16;1;8192",
                        "NumThreads;int;2;1;1;256\nTableSizeMiB;int;16;16;1;8192\nLevel;int;8;8;1;8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"play wS1", "pass", "validmoves", "bestmove depth 1", "undo", "perft 1"})
    void needsAGame(String line) {
        assertThat(lastReply(line)).startsWith("err no game");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""                       | err unknown command
            fly                      | err unknown command 'fly'
            play                     | err play needs a move
            play wA1 bQ-             | invalidmove
            play ants                | invalidmove
            pass                     | invalidmove
            newgame Base+X           | err
            newgame Base;;;wS1;wS2   | err move 2
            undo 5                   | err cannot undo 5 of the 4
            undo -1                  | err the number of moves must be at least 1
            bestmove depth 0         | err depth must be at least 1
            bestmove time 5          | err a time is hh:mm:ss
            bestmove seconds NaN     | err seconds are a number
            options set Level 9      | err Level must be from 1 to 8
            options get Luck         | err unknown option 'Luck'
            perft                    | err perft needs a number
            """)
    void aBadLineIsRefusedAndTheGameIsAsItWas(String line, String refusal) {
        List<String> replies = replies("newgame Base;;;" + OPENING, line, "undo 3");
        assertThat(replies.get(1)).startsWith(refusal).doesNotContain("\n");
        assertThat(replies.get(2)).isEqualTo("Base;InProgress;Black[1];wA1");
    }

    @Test
    void anInterruptEndsTheSearchWithAMoveAndTheEngineLivesOn() throws Exception {
        CompletableFuture<Runnable> interrupt = new CompletableFuture<>();
        try (Conversation engine =
                new Conversation((in, out) -> UhpServer.serve("Igroteka test", in, out, interrupt::complete))) {
            engine.ask("newgame Base;InProgress;White[2];wS1;bS1 wS1-", "Base;");
            // An interrupt that comes too late for its search must neither answer nor end the next.
            interrupt.get().run();
            assertThat(engine.ask("info", "Mosquito")).hasSize(3);
            engine.ask("bestmove time 01:00:00", "ok");
            ScheduledExecutorService viewer = Executors.newSingleThreadScheduledExecutor();
            var unused = viewer.scheduleAtFixedRate(interrupt.get(), 0, 50, TimeUnit.MILLISECONDS);
            List<String> move = engine.ask("undo", "ok");
            viewer.shutdownNow();
            assertThat(move).hasSize(2).first().asString().startsWith("w");
            assertThat(engine.finishWith("exit")).containsExactly("Base;InProgress;Black[1];wS1", "ok");
        }
    }
}
