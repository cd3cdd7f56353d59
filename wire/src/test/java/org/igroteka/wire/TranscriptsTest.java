package org.igroteka.wire;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.igroteka.browser.Calls;
import org.igroteka.browser.analysis.AnalysisCalls.FileText;
import org.igroteka.browser.analysis.AnalysisCalls.OneRecord;
import org.igroteka.browser.bench.BenchCalls.BenchRequest;
import org.igroteka.browser.bench.BenchCalls.NodeCount;
import org.igroteka.browser.bench.BenchCalls.PerftRequest;
import org.igroteka.browser.explorer.ExplorerCalls.ExploredPosition;
import org.igroteka.core.Action;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.igroteka.core.record.Pgn;
import org.igroteka.play.positions.PositionQuery;
import org.igroteka.testkit.Mutations;
import org.igroteka.testkit.RandomAnnotations;
import org.igroteka.testkit.RandomGames;
import org.igroteka.testkit.Records;
import org.igroteka.testkit.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Asks the Workers' calls what the games' contract tests ask, and records the answers. JUnit cannot run in a browser, so
 * the compiled code meets those contracts by giving the same answers.
 */
class TranscriptsTest {
    private static final long MOST_PERFT_NODES = Long.getLong("perft.most", 2_000_000);
    private static final int ACTIONS = 160;
    private static final int ACTIONS_BETWEEN_CHECKS = 7;
    private static final int MUTATIONS = 4;
    private static final int RECORDS = 4;
    private static final List<String> FAULTS = List.of(
            "coach-marks.pgn",
            "column-past-edge.sgf",
            "edited-start.sgf",
            "moves-after-result.pgn",
            "null-move.pgn",
            "pass-after-the-end.sgf",
            "titled-list.txt",
            "typo-in-first-move.pgn",
            "wrapped-clock.pgn");
    private static final List<String> TAGS = List.of(
            "[Date \"30/01/2024\"]",
            "[Date \"05/05/2024\"]",
            "[Date \"05/06/2024\"]",
            "[Date \"Jan 30, 2024\"]",
            "[Date \"30 января 2024\"]",
            "[Result \"0,5-0,5\"]",
            "[White \"Юля \\\"Ёж\\\" 😀\"]",
            "[__proto__ \"1\"]");

    private final Transcript transcript = new Transcript();
    private final Random random = new Random(1);

    static Stream<String> games() {
        return Calls.GAMES.games().stream().map(Game::id);
    }

    @ParameterizedTest
    @MethodSource("games")
    void rules(String game) throws IOException {
        for (Ruleset ruleset : rulesets(game)) {
            GameRecord record = RandomGames.play(ruleset, 0, ACTIONS);
            List<String> actions = new ArrayList<>();
            Position position = ruleset.start();
            for (Action action : record.actionsFrom(0)) {
                actions.add(action.notation());
                position = position.play(action);
                if (actions.size() % ACTIONS_BETWEEN_CHECKS == 1 || actions.size() == record.size()) {
                    transcript.call("position", new PositionQuery(ruleset.id(), null, List.copyOf(actions)));
                    examine(position);
                }
            }
        }
        transcript.save("rules", game);
    }

    private void examine(Position position) {
        PositionQuery query = queryOf(position);
        transcript.call("position", query);
        transcript.call("aids", query);
        transcript.call("perft", new PerftRequest(query, 2));
        transcript.call("positionKey", new ExploredPosition(query.ruleset(), position.text(), List.of()));
        List<Action> legal = position.legalActions();
        for (int i = 0; i < MUTATIONS; i++) {
            String action = legal.isEmpty()
                    ? "pass"
                    : legal.get(random.nextInt(legal.size())).notation();
            transcript.call("aids", new PositionQuery(query.ruleset(), mutated(position.text()), null));
            transcript.call("aids", new PositionQuery(mutated(query.ruleset()), null, null));
            transcript.call("aids", new PositionQuery(query.ruleset(), position.text(), List.of(mutated(action))));
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void records(String game) throws IOException {
        for (Ruleset ruleset : rulesets(game)) {
            for (int seed = 0; seed < RECORDS; seed++) {
                read(Pgn.write(new RandomAnnotations(seed).game(ruleset, seed == 0 ? 60 : 8)));
            }
            read(RandomGames.play(ruleset, 0, 20).position().text());
        }
        transcript.save("records", game);
    }

    @Test
    void untidyRecords() throws IOException {
        FAULTS.forEach(name -> read(TestData.fault(name)));
        TAGS.forEach(tag -> read(tag + "\n\n1. b4 {[%clk 0:01:02.5]} h8 *"));
        read("Base+MLP;InProgress;White[3];wS1;bG1 -wS1;wQ wS1/;bQ /bG1");
        transcript.save("records", "untidy");
    }

    private void read(String file) {
        transcript.call("listRecords", new FileText(file, 0));
        Record study = transcript.call("openStudy", new OneRecord(file));
        if (study != null) {
            transcript.call("exportStudy", study);
        }
        for (int i = 0; i < MUTATIONS; i++) {
            transcript.call("listRecords", new FileText(mutated(file), null));
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void perftTables(String game) throws IOException {
        for (String table : game.equals("hive") ? List.of("perft") : List.of("perft", "edges")) {
            for (List<String> row : TestData.rows(game + "/" + table + ".tsv")) {
                long nodes = Long.parseLong(row.get(row.size() - 1));
                if (nodes <= MOST_PERFT_NODES) {
                    int depth = Integer.parseInt(row.get(row.size() - 2));
                    transcript.expect("perft", new PerftRequest(startOf(game, row), depth), new NodeCount(nodes));
                }
            }
        }
        transcript.save("perft", game);
    }

    /** A row begins with a ruleset and a position string, or with a position string alone, or with a GameString. */
    private static PositionQuery startOf(String game, List<String> row) {
        if (game.equals("hive")) {
            return queryOf(Records.read(row.get(0), Calls.GAMES.game(game))
                    .game()
                    .replay()
                    .position());
        }
        return new PositionQuery(row.size() == 4 ? row.get(0) : game, row.get(row.size() - 3), null);
    }

    @ParameterizedTest
    @MethodSource("games")
    void bench(String game) throws IOException {
        transcript.call("bench", new BenchRequest(game));
        transcript.save("bench", game);
    }

    private static List<Ruleset> rulesets(String game) {
        return Calls.GAMES.sampleRulesets(Calls.GAMES.game(game));
    }

    private static PositionQuery queryOf(Position position) {
        return new PositionQuery(position.ruleset().id(), position.text(), null);
    }

    private String mutated(String text) {
        return Mutations.of(text, random);
    }
}
