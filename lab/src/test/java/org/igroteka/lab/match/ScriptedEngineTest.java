package org.igroteka.lab.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.engine.Limits;
import org.igroteka.dao.Dao;
import org.igroteka.hive.Hive;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Matches against shell scripts that log what they are told, and misbehave to order. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class ScriptedEngineTest {
    private static final String UCI = """
            while read -r line; do
              echo "$line" >> log
              case $line in
                u?i) echo "option name UCI_Variant type combo default chess var chess var dao $loaded"
                     echo 'option name VariantPath type string default <empty>'
                     echo 'option name Threads type spin default 4 min 1 max 8'
                     echo "${line}ok" ;;
                *VariantPath*.ini) loaded='var vasarely' ;;
                isready) echo readyok ;;
                go*) %s ;;
                quit) exit ;;
              esac
            done
            """;
    private static final String UHP = """
            echo 'id Scripted'; echo ok
            while read -r line; do
              echo "$line" >> log
              case $line in
                options) echo 'NumThreads;int;4;4;1;8'; echo 'BackgroundPondering;bool;True;True' ;;
                'bestmove seconds'* | 'bestmove nodes'*) echo 'err unknown' ;;
                bestmove*) %s ;;
                exit) exit ;;
              esac
              echo ok
            done
            """;

    @TempDir
    Path folder;

    private final Map<String, String> options = new LinkedHashMap<>();
    private Optional<Path> matchLog = Optional.empty();
    private String position;
    private Limits limits = Limits.none();
    private Duration patience = Matches.PATIENT;
    private Duration answerTimeout = Matches.PATIENT;

    private Matches.Output play(Game game, String script, int games) throws Exception {
        Path file = folder.resolve("an engine.sh");
        Files.writeString(file, "cd '" + folder + "'\necho $$ >> pids\n" + script);
        Terms terms = Terms.agree(
                Entrant.of(game, "sh '" + file + "'", options, answerTimeout),
                Matches.entrant(game, "random"),
                new Openings(
                        GameRecord.from(
                                position == null
                                        ? game.start()
                                        : game.start().ruleset().parse(position)),
                        0,
                        1),
                new Pace(limits, patience, patience),
                2);
        return Matches.play(
                terms,
                new Schedule(games, 1, Optional.empty(), Optional.of(folder.resolve("match.pgn")), true, matchLog));
    }

    private List<String> log() throws IOException {
        return Files.readAllLines(folder.resolve("log"));
    }

    private void assertNothingRuns() throws Exception {
        for (String pid : Files.readAllLines(folder.resolve("pids"))) {
            // A process that has died has no command, even while nobody has collected its status.
            while (ProcessHandle.of(Long.parseLong(pid))
                    .flatMap(process -> process.info().command())
                    .isPresent()) {
                Thread.sleep(10);
            }
        }
        assertThat(ProcessHandle.current().children()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            echo panic >&2; exit 3             | crash        | exited with status 3 before a move, saying 'panic'
            echo bestmove Ga1-a3               | illegal-move | played the illegal move 'Ga1-a3'
            echo bestmove e5-d5                | illegal-move | the turn needs more actions
            echo bestmove                      | illegal-move | played the illegal move ''
            exec yes info                      | bad-output   | flooded its output
            exec cat /dev/zero                 | bad-output   | longer than 256 KB
            trap '' TERM; exec sleep 600       | time         | did not give a move within 400 ms
            exec yes noise >&2                 | crash        | closed its output
            """)
    void aFaultLosesTheGameIsReportedAndLeavesNothingRunning(String misdeed, String ending, String report)
            throws Exception {
        patience = ending.equals("time") ? Duration.ofMillis(300) : patience;
        String script = UCI.formatted("(sleep 600 >/dev/null & echo $! >> pids); " + misdeed);
        Matches.Output output = play(Dao.game(), script, 2);
        assertThat(output.summary())
                .contains("Endings: " + ending + " 2", "Forfeits: sh an engine.sh 2, random 0")
                .anyMatch(line -> line.contains("wins 0, draws 0, losses 2"));
        assertThat(output.progress()).contains(report);
        assertNothingRuns();
        assertThat(play(Dao.game(), script, 2).summary()).as("read back").isEqualTo(output.summary());
    }

    @Test
    void aFlagAgainstASideThatCannotMateIsADraw() throws Exception {
        options.put("VariantPath", "variants.ini");
        position = "5k4/10/10/10/10/10/10/10/1R8/5K4 w - - 0 1";
        patience = Duration.ofMillis(100);
        assertThat(play(Vasarely.game(), UCI.formatted("exec sleep 600"), 1).summary())
                .contains("Endings: time 1")
                .anyMatch(line -> line.contains("wins 0, draws 1, losses 0"));
    }

    @Test
    void aCrashIsSeenWhileAGrandchildHoldsTheOutputOpen() throws Exception {
        Matches.Output output = play(Hive.game(), UHP.formatted("sleep 600 & echo $! >> pids; exit 1"), 1);
        assertThat(output.summary()).contains("Endings: crash 1");
        assertNothingRuns();
    }

    @Test
    void anEngineThatDoesNotStartEndsTheMatchUnscored() throws Exception {
        answerTimeout = Duration.ofMillis(500);
        assertThatThrownBy(() -> play(Hive.game(), "exec sleep 600", 2))
                .hasMessageContaining("did not start: it did not give its greeting");
        assertThatThrownBy(() -> play(Dao.game(), "echo id name Mute; exec sleep 600", 2))
                .hasMessageContaining("did not give ugiok");
        answerTimeout = Matches.PATIENT;
        assertThatThrownBy(() -> play(Vasarely.game(), "echo SyntaxError >&2; exit 1", 2))
                .hasMessageContaining("saying 'SyntaxError'");
        String noSuchGame = UHP.formatted("echo wS1").replace("exit) exit", "newgame*) echo 'err no' ;; exit) exit");
        assertThatThrownBy(() -> play(Hive.game(), noSuchGame, 2)).hasMessageContaining("answered 'newgame Base'");
        assertThat(folder.resolve("match.pgn")).isEmptyFile();
        assertNothingRuns();
    }

    @Test
    void anEngineOfWholeSecondsIsNeverGivenMoreTimeThanItsOpponent() throws Exception {
        String script = UHP.formatted("case $line in *.*) echo 'err whole' ;; *) echo wS1 ;; esac");
        for (Limits unfair : List.of(
                Limits.none(),
                Limits.none().withMoveTime(Duration.ofMillis(1_500)),
                Limits.none().withClock(new Limits.Clock(Duration.ofSeconds(3), Duration.ofMillis(100), 0)))) {
            limits = unfair;
            assertThatThrownBy(() -> play(Hive.game(), script, 2)).hasMessageContaining("only whole seconds");
        }
        assertThat(log()).doesNotContain("bestmove time 00:00:01");
        assertThat(folder.resolve("match.pgn")).isEmptyFile();

        limits = Limits.none().withClock(new Limits.Clock(Duration.ofSeconds(60), Duration.ZERO, 0));
        assertThat(play(Hive.game(), script, 1).progress()).contains("Seconds a move in this run: sh an engine.sh ");
        assertThat(log()).endsWith("bestmove time 00:00:02", "exit");
    }

    @Test
    void theLogKeepsBothDirectionsAndAWholeTraceback() throws Exception {
        matchLog = Optional.of(folder.resolve("match.log"));
        play(Dao.game(), UCI.formatted("echo Traceback >&2; echo '  ^^^' >&2; echo 'KeyError: 3' >&2; exit 1"), 2);
        assertThat(Files.readAllLines(matchLog.get()).stream().map(line -> line.replaceFirst(".* #", "#")))
                .containsSubsequence(
                        "#1 < ugi", "#1 > ugiok", "#1 ! Traceback", "#1 !   ^^^", "#1 ! KeyError: 3", "#2 < ugi");

        matchLog = Optional.of(Files.writeString(folder.resolve("notes.txt"), "my notes"));
        assertThatThrownBy(() -> play(Dao.game(), UCI.formatted("exit"), 2)).hasMessageContaining("not a match log");
        assertThat(matchLog.get()).hasContent("my notes");
    }

    @Test
    void uciGetsOneThreadItsVariantLastAndBothClocks() throws Exception {
        options.put("UCI_Variant", "vasarely");
        options.put("VariantPath", "my variants.ini");
        limits = limits.withClock(new Limits.Clock(Duration.ofSeconds(10), Duration.ofMillis(100), 0));
        assertThat(play(Vasarely.game(), UCI.formatted("echo bestmove e2e4 ponder e9e7"), 1)
                        .summary())
                .contains("Endings: adjudication 1");
        assertThat(log())
                .containsSubsequence(
                        "uci",
                        "setoption name Threads value 1",
                        "setoption name VariantPath value my variants.ini",
                        "setoption name UCI_Variant value vasarely",
                        "ucinewgame",
                        "position startpos",
                        "go wtime 10000 btime 10000 winc 100 binc 100",
                        "quit");
    }

    @Test
    void termsThatAnEngineCannotMeetEndTheMatchInsteadOfScoring() throws Exception {
        String script = UCI.formatted("echo bestmove e2e4");
        assertThatThrownBy(() -> play(Vasarely.game(), script, 2)).hasMessageContaining("VariantPath=FILE");
        options.put("VariantPath", "missing");
        assertThatThrownBy(() -> play(Vasarely.game(), script, 2)).hasMessageContaining("VariantPath=FILE");
        options.put("Threads", "9");
        assertThatThrownBy(() -> play(Dao.game(), script, 2)).hasMessageContaining("Threads from 1 to 8");
        options.clear();
        options.put("Luck", "1");
        assertThatThrownBy(() -> play(Dao.game(), script, 2)).hasMessageContaining("has no option 'Luck'");
        options.clear();
        limits = limits.withNodes(100);
        assertThatThrownBy(() -> play(Hive.game(), UHP.formatted("echo wS1"), 2))
                .hasMessageContaining("no node limit");
        assertNothingRuns();
    }

    @Test
    void uhpGetsTheTournamentOpeningOneThreadAndATimeThatItUnderstands() throws Exception {
        assertThat(play(Hive.game(), UHP.formatted("echo 'wG1;1;0.5'; echo wS1"), 1)
                        .summary())
                .contains(
                        "sh an engine.sh vs random: hive:tournament, 0.1 s a move, seed 1", "Endings: adjudication 1");
        assertThat(log())
                .contains("options set NumThreads 1", "options set BackgroundPondering False")
                .endsWith("newgame Base", "bestmove seconds 0.100", "bestmove time 00:00:00.100", "exit");
    }

    @Test
    void aDrawThatTheRulesDoNotSeeIsNotGranted() throws Exception {
        String script =
                UHP.formatted("echo pass").replace("exit) exit", "play*) echo 'Base;Draw;Black[1]' ;; exit) exit");
        assertThat(play(Hive.game(), script, 2).summary()).contains("Endings: illegal-move 2");
    }
}
