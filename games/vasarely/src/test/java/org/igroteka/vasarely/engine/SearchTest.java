package org.igroteka.vasarely.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.igroteka.vasarely.Diagrams.listed;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Analysis;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.engine.Score;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Prover;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTest {
    private static final Limits SHORT = Limits.none().withNodes(20_000);
    private static final Score DRAWN = new Score.Estimate(0);

    private final Engine engine = Vasarely.game().newEngine();

    @AfterEach
    void close() {
        engine.close();
    }

    @ParameterizedTest
    @CsvSource({"Kc8 ka10 Rj1, 2", "Kj1 kf8 Ra7 Rb1, 3", "Ka1 Qe6 Ni7 kj10 rb10 pi9 pj9, 4"})
    void aMateScoreIsTheProvedDistance(String pieces, int turns) {
        Position position = listed(pieces, "w");
        Prover prover = new MateProver(50_000_000);
        assertThat(prover.winningTurn(position, turns - 1)).isEmpty();
        assertThat(prover.winningTurn(position, turns)).isPresent();
        Limits limits = Limits.none().withNodes(500_000);
        Analysis win = engine.search(GameRecord.from(position), limits);
        assertThat(win.score()).isEqualTo(new Score.ForcedWin(turns));
        assertThat(engine.search(GameRecord.from(position).play(win.bestTurn()), limits)
                        .score())
                .isEqualTo(new Score.ForcedLoss(turns - 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Qa1", "Ra1", "Ba1 Bb1", "Pa2 Pb2"})
    void matesABareOktaThatDefendsItself(String pieces) {
        GameRecord game = GameRecord.from(listed("Kj2 kf7 " + pieces, "w"));
        while (game.outcome().isEmpty()) {
            game = game.play(engine.search(game, Limits.none().withNodes(game.size() % 2 == 0 ? 20_000 : 2_000))
                    .bestTurn());
        }
        assertThat(game.outcome().orElseThrow().isWinFor(Side.FIRST)).isTrue();
    }

    @Test
    void aLostSideTakesTheThirdRepetitionButNotTheSecond() {
        GameRecord game = GameRecord.from(listed("Ka1 kj10 qe8 re9", "b"));
        for (int i = 0; i < 7; i++) {
            game = game.play("Kj9 Ka2 Kj10 Ka1".split(" ", -1)[i % 4]);
            if (i == 2) {
                assertThat(engine.search(game, SHORT).score()).isNotEqualTo(DRAWN);
                engine.reset();
            }
        }
        Analysis escape = engine.search(game, SHORT);
        assertThat(escape.bestTurn().notation()).isEqualTo("a2a1");
        assertThat(escape.score()).isEqualTo(DRAWN);
    }

    @Test
    void seesTheFiftyMoveDrawAndPutsItOff() {
        assertThat(engine.search(GameRecord.from(listed("Ka1 ke6 Qc1", "w - - 96 90")), SHORT)
                        .score())
                .isEqualTo(DRAWN);
        Analysis reprieve = engine.search(GameRecord.from(listed("Ka1 ke6 Qc1 Pj3", "w - - 99 90")), SHORT);
        assertThat(reprieve.bestTurn().notation()).isEqualTo("j3j4");
        Analysis mate = engine.search(GameRecord.from(listed("Kb8 ka10 Rj1", "w - - 99 90")), SHORT);
        assertThat(mate.score()).isEqualTo(new Score.ForcedWin(1));
    }

    @Test
    void underpromotesToAvoidStalemate() {
        GameRecord game = GameRecord.from(listed("Kc8 ka9 Pc9", "w"));
        assertThat(engine.search(game, SHORT).bestTurn().notation()).isEqualTo("c9c10r");
    }

    @Test
    void allocatesNothingForEachNode() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        GameRecord game = GameRecord.from(Vasarely.game().start());
        engine.search(game, SHORT);
        long before = threads.getCurrentThreadAllocatedBytes();
        long nodes = engine.search(game, Limits.none().withNodes(500_000)).nodes();
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(nodes);
    }

    @Test
    void theBenchPositionsSuitEveryRuleset() {
        Game game = Vasarely.game();
        assertThat(Catalogue.of(game).sampleRulesets(game))
                .allSatisfy(ruleset -> assertThat(Catalogue.of(game).bench(game).positions())
                        .allSatisfy(text ->
                                assertThat(ruleset.parse(text).outcome()).isEmpty()));
    }
}
