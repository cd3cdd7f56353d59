package org.igroteka.protocols.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.igroteka.dao.Dao;
import org.igroteka.protocols.engine.Conversation.Server;
import org.igroteka.testkit.Mutations;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** No damaged line gives anything but a reply or our own refusal, and a refusal leaves the game as it was. */
@Timeout(120)
class MutatedLinesTest {
    private static final int MUTANTS_OF_EACH = 100;
    private static final List<String> EITHER_DIALECT = List.of(
            "go depth 1 nodes 200",
            "go movetime 1 mate 1",
            "go perft 1",
            "query gameover",
            "setoption name Hash value 1",
            "setoption name Move Overhead value 30",
            "setoption name Ponder value true");

    @Test
    void uci() {
        assertSurvives(
                Server.UCI,
                "position startpos moves e2e4",
                "position startpos moves a2a4 b9b7 d1c3",
                "position fen " + Vasarely.game().start().text() + " moves j2j4",
                "go wtime 90 btime 90 winc 1 binc 1 movestogo 9 searchmoves a9a7",
                "setoption name Ruleset value vasarely:rotated,no-en-passant");
    }

    @Test
    void ugi() {
        assertSurvives(
                Server.UGI,
                "position startpos moves Ga1-a2 e5-d5,e6-d6,e7-d7",
                "position startpos moves Gl1-k1 i6-i4,h6-j4,h5-j3 Gk1-j1",
                "position fen " + Dao.game().start().text() + " moves Ga1-b1",
                "go p1time 90 p2time 90 p1inc 1 p2inc 1 searchmoves Ga2-a3",
                "setoption name Ruleset value dao:held-throw,capital=f6-h8");
    }

    private static void assertSurvives(Server server, String setUp, String... ownLines) {
        List<String> mutants = mutants(
                Stream.concat(EITHER_DIALECT.stream(), Stream.of(ownLines)).toList());
        String intact = Conversation.last(server.piped(setUp, "d"));
        List<String> script = new ArrayList<>();
        mutants.forEach(mutant ->
                script.addAll(List.of("setoption name Ruleset value " + game(server), setUp, mutant, "stop", "d")));
        String[] replies = server.piped(script.toArray(String[]::new)).stream()
                .map(line -> line + (line.startsWith("Fen: ") ? "\f" : "\n"))
                .collect(Collectors.joining())
                .split("\f", 0);
        assertThat(replies).hasSameSizeAs(mutants);
        for (int i = 0; i < replies.length; i++) {
            assertThat(replies[i]).as(mutants.get(i)).doesNotContain("internal error");
            if (replies[i].contains("info string error")) {
                assertThat(replies[i]).as(mutants.get(i)).endsWith(intact);
            }
        }
        assertThat(replies).anyMatch(reply -> reply.contains("error")).anyMatch(reply -> reply.contains("bestmove"));
    }

    private static String game(Server server) {
        return (server == Server.UCI ? Vasarely.game() : Dao.game()).id();
    }

    @Test
    void uhp() {
        String game = "Base+MLP;InProgress;White[3];wL;bM wL-;wQ -wL;bQ bM/";
        List<String> mutants = mutants(List.of(
                "newgame " + game,
                "play wP \\wQ",
                "play wQ /wL",
                "pass",
                "validmoves",
                "undo 2",
                "bestmove depth 1",
                "bestmove time 00:00:01",
                "bestmove seconds 0.01",
                "options set Level 3",
                "options get TableSizeMiB",
                "perft 1"));
        List<String> script = new ArrayList<>();
        mutants.forEach(mutant -> script.addAll(List.of("newgame " + game, mutant, "stop", "undo")));
        String[] replies = String.join("\n", Server.UHP.piped(script.toArray(String[]::new)))
                .split("(?m)^ok$\n?", -1);
        assertThat(replies).hasSize(script.size() + 2);
        for (int i = 0; i < mutants.size(); i++) {
            int at = 4 * i + 2; // After the greeting and this round's newgame.
            assertThat(replies[at]).as(mutants.get(i)).doesNotContain("internal error");
            if (replies[at].matches("(?s)(err|invalidmove) .*")) {
                assertThat(replies[at]).as(mutants.get(i)).hasLineCount(1);
                assertThat(replies[at + 2]).as(mutants.get(i)).endsWith(";Black[2];wL;bM wL-;wQ -wL\n");
            }
        }
        assertThat(replies).anyMatch(reply -> reply.startsWith("invalidmove"));
    }

    private static List<String> mutants(List<String> lines) {
        Random random = new Random(1);
        return lines.stream()
                .flatMap(line ->
                        Stream.generate(() -> Mutations.of(line, random)).limit(MUTANTS_OF_EACH))
                .map(mutant -> mutant.replace('\n', ' '))
                .toList();
    }
}
