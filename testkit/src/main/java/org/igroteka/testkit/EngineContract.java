package org.igroteka.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Analysis;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineLine;
import org.igroteka.core.engine.EngineOptions;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.engine.Score;
import org.igroteka.core.engine.SearchListener;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Prover;
import org.junit.jupiter.api.Test;

/** What the engine of every game must satisfy. */
public abstract class EngineContract {
    private static final Limits SHORT = Limits.none().withNodes(3_000);
    private static final long PROOF_NODES = 50_000_000;

    protected abstract Game game();

    private Catalogue catalogue() {
        return Catalogue.of(game());
    }

    @Test
    final void everyLineIsLegalAndStartsWithAWholeTurnOfItsOwn() {
        try (Engine engine = game().newEngine(EngineOptions.defaults().withThreads(2))) {
            for (GameRecord game : openGames()) {
                List<EngineLine> lines = engine.search(game, SHORT.withLines(3)).lines();
                assertThat(lines).hasSizeBetween(1, 3);
                assertThat(lines.stream().map(line -> line.turns().get(0))).doesNotHaveDuplicates();
                for (EngineLine line : lines) {
                    GameRecord after = game;
                    for (Turn turn : line.turns()) {
                        after = after.playLeniently(turn.notation());
                        assertThat(after.position().isTurnStart()).isTrue();
                    }
                }
            }
        }
    }

    @Test
    final void aSearchStoppedAtOnceStillGivesALegalTurn() {
        SearchListener impatient = new SearchListener() {
            @Override
            public boolean shouldStop() {
                return true;
            }
        };
        try (Engine engine = game().newEngine()) {
            for (GameRecord game : openGames()) {
                Analysis analysis = engine.search(game, Limits.none(), impatient);
                assertThat(game.play(analysis.bestTurn()).position().isTurnStart())
                        .isTrue();
                assertThat(analysis.nodes()).isLessThan(10_000);
            }
        }
    }

    @Test
    final void aSearchRepeatsExactlyAfterAReset() {
        try (Engine used = game().newEngine()) {
            for (GameRecord game : openGames()) {
                used.reset();
                try (Engine fresh = game().newEngine()) {
                    Analysis expected = fresh.search(game, SHORT);
                    Analysis actual = used.search(game, SHORT);
                    assertThat(actual.lines()).isEqualTo(expected.lines());
                    assertThat(actual.nodes()).isEqualTo(expected.nodes());
                }
            }
        }
    }

    /** Vector code allocates until the JVM has compiled it, so the search has several tries. */
    @Test
    final void aSearchAllocatesNothingForEachNode() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        GameRecord root = GameRecord.from(game().ruleset(game().id())
                .parse(catalogue().bench(game()).positions().get(0)));
        double bytesForANode = Double.MAX_VALUE;
        try (Engine engine = game().newEngine()) {
            for (int attempt = 0; attempt < 20 && bytesForANode >= 1; attempt++) {
                engine.reset();
                long before = threads.getCurrentThreadAllocatedBytes();
                long nodes =
                        engine.search(root, Limits.none().withNodes(300_000)).nodes();
                bytesForANode = (double) (threads.getCurrentThreadAllocatedBytes() - before) / nodes;
            }
        }
        assertThat(bytesForANode).isLessThan(1);
    }

    @Test
    final void itChoosesAmongTheCandidatesAlone() {
        Random random = new Random(1);
        try (Engine engine = game().newEngine()) {
            for (GameRecord game : openGames()) {
                GameRecord after = RandomGames.turn(game, random);
                Turn turn = new Turn(after.actions().subList(game.size(), after.size()));
                Turn chosen =
                        engine.search(game, SHORT.withCandidates(List.of(turn))).bestTurn();
                assertThat(game.play(chosen).position().text())
                        .isEqualTo(after.position().text());
            }
        }
    }

    @Test
    final void theTopLevelBeatsARandomMoverOnEitherSide() {
        for (Side side : Side.values()) {
            assertThat(winAgainstRandom(side, 0).outcome())
                    .hasValueSatisfying(end -> assertThat(end.isWinFor(side)).isTrue());
        }
    }

    @Test
    final void everyLevelTakesAWinInOneAndStopsALossInOne() {
        Prover prover = catalogue().provers(game()).create(PROOF_NODES);
        int defences = 0;
        try (Engine engine = game().newEngine()) {
            for (int seed = 0; seed < 6; seed++) {
                Side winner = seed % 2 == 0 ? Side.FIRST : Side.SECOND;
                GameRecord winning = winAgainstRandom(winner, seed).undoTurn();
                if (winning.position().toAct() != winner) {
                    continue;
                }
                GameRecord losing = winning.undoTurn();
                while (losing.size() > 0 && prover.defence(losing.position(), 1).isEmpty()) {
                    losing = losing.undoTurn().undoTurn();
                }
                for (int level = 1; level <= Limits.MAX_LEVEL; level++) {
                    Limits limits = Limits.none().withLevel(level).withSeed(seed);
                    Analysis win = engine.search(winning, limits);
                    assertThat(win.score()).isEqualTo(new Score.ForcedWin(1));
                    assertThat(winning.play(win.bestTurn())
                                    .outcome()
                                    .orElseThrow()
                                    .isWinFor(winner))
                            .isTrue();
                    GameRecord defended =
                            losing.play(engine.search(losing, limits).bestTurn());
                    if (defended.outcome().isEmpty()) {
                        assertThat(prover.winningTurn(defended.position(), 1)).isEmpty();
                        defences++;
                    }
                }
            }
        }
        assertThat(defences).isPositive();
    }

    private GameRecord winAgainstRandom(Side side, long seed) {
        Random random = new Random(seed);
        GameRecord game = GameRecord.from(game().start());
        try (Engine engine = game().newEngine()) {
            Limits limits = Limits.none().withLevel(Limits.MAX_LEVEL).withNodes(20_000);
            while (game.outcome().isEmpty()) {
                game = game.position().toAct() == side
                        ? game.play(engine.search(game, limits).bestTurn())
                        : RandomGames.turn(game, random);
            }
        }
        return game;
    }

    /** Unfinished games of every ruleset, from the empty start to the middle of a turn. */
    private List<GameRecord> openGames() {
        List<GameRecord> games = new ArrayList<>();
        for (Ruleset ruleset : catalogue().sampleRulesets(game())) {
            for (int actions : new int[] {0, 1, 7, 30, 61, 122}) {
                GameRecord game = RandomGames.play(ruleset, actions, actions);
                games.add(game.outcome().isPresent() ? game.undoTurn() : game);
            }
        }
        return games;
    }
}
