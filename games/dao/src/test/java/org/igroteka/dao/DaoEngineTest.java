package org.igroteka.dao;

import static org.assertj.core.api.Assertions.assertThat;
import static org.igroteka.dao.Checks.DAO;
import static org.igroteka.dao.Checks.after;
import static org.igroteka.dao.Diagrams.position;
import static org.igroteka.dao.Diagrams.ridersToMove;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Analysis;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.engine.Score;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Prover;
import org.igroteka.dao.board.Board;
import org.igroteka.dao.rules.DaoPosition;
import org.igroteka.testkit.RandomGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DaoEngineTest {
    private final Prover prover = Catalogue.of(DAO).provers(DAO).create(50_000_000);

    @ParameterizedTest
    @CsvSource({"dao", "dao:held-throw", "dao:single-jump"})
    void everyLevelTakesEveryWinInOneEvenFromMidTurn(String ruleset) {
        Random random = new Random(4);
        int wins = 0;
        try (Engine engine = DAO.newEngine()) {
            for (int i = 0; i < 80; i++) {
                Position start = Sieges.aroundLastGiant(ruleset, "r", 3, random);
                GameRecord game = GameRecord.from(i % 2 == 0 ? start : Sieges.afterOneAction(start, random));
                if (prover.winningTurn(game.position(), 1).isPresent()) {
                    Analysis analysis = engine.search(game, level(1 + wins++ % Limits.MAX_LEVEL));
                    assertThat(analysis.score()).isEqualTo(new Score.ForcedWin(1));
                    assertThat(game.play(analysis.bestTurn())
                                    .outcome()
                                    .orElseThrow()
                                    .isWinFor(Side.SECOND))
                            .isTrue();
                }
            }
        }
        assertThat(wins).isGreaterThanOrEqualTo(Limits.MAX_LEVEL);
    }

    @ParameterizedTest
    @CsvSource({"dao, r, 1", "dao:held-throw, r, 1", "dao:single-jump, r, 1", "dao, g, 3", "dao:single-jump, g, 3"})
    void everyLevelStopsALossInOneWheneverItCan(String ruleset, String side, int steps) {
        Random random = new Random(5);
        int defences = 0;
        try (Engine engine = DAO.newEngine()) {
            for (int i = 0; i < 100; i++) {
                Position position = Sieges.aroundLastGiant(ruleset, side, steps, random);
                if (prover.defence(position, 1).isPresent()) {
                    Limits limits = level(1 + defences++ % Limits.MAX_LEVEL);
                    Turn turn = engine.search(GameRecord.from(position), limits).bestTurn();
                    assertThat(prover.winningTurn(after(position, turn.notation()), 1))
                            .as(position.text())
                            .isEmpty();
                }
            }
        }
        assertThat(defences).isGreaterThanOrEqualTo(Limits.MAX_LEVEL);
    }

    /** The narrow lists near the leaves lack the riders' defence in each of these. */
    @ParameterizedTest
    @CsvSource({
        "13/13/2r1r8/6r6/1RR1r3RR3/1RR3r1RR3/9r3/7rr1GR1/2RR2rr2GG1/2RR2r6/3r9/13/13 g 29",
        "13/13/2r7r2/3RR3RR3/3RR3RR3/13/4r1r2r3/4rrr2RR2/5r1r1RR2/3GG1r3r2/3GG5r2/13/13 g 34",
        "13/13/8r4/5RR3r2/3RRRRr5/3RR3r4/6r1r1r2/1RR2r2rr3/1RR3r6/6r6/2r4GG4/7GG4/13 g 37"
    })
    void looksWiderBeforeItBelievesInAWin(String text) {
        try (Engine engine = DAO.newEngine()) {
            GameRecord game = GameRecord.from(DAO.ruleset("dao").parse(text));
            assertThat(engine.search(game, Limits.none().withNodes(16_000)).score())
                    .isInstanceOfSatisfying(
                            Score.Estimate.class,
                            estimate -> assertThat(estimate.centipoints()).isLessThan(500));
        }
    }

    @Test
    void theRidersFindAWinThatLeavesTheGiantsNoAction() {
        GameRecord game = GameRecord.from(ridersToMove("""
                R R . . . .
                R R . . . .
                G R R G R R
                G G R R R G r
                """));
        try (Engine engine = DAO.newEngine()) {
            assertThat(game.play(engine.search(game, level(1)).bestTurn()).outcome())
                    .contains(new Outcome.Win(Side.SECOND, new Reason("giants-stuck")));
        }
    }

    @ParameterizedTest
    @CsvSource({"FIRST", "SECOND"})
    void theFullEngineBeatsARandomMoverEveryTime(Side side) {
        Random random = new Random(7);
        try (Engine engine = DAO.newEngine()) {
            for (int i = 0; i < 3; i++) {
                GameRecord game = GameRecord.from(DAO.start());
                while (game.outcome().isEmpty()) {
                    game = game.position().toAct() == side
                            ? game.play(engine.search(game, level(8).withNodes(1_000))
                                    .bestTurn())
                            : RandomGames.turn(game, random);
                }
                assertThat(game.outcome().orElseThrow().isWinFor(side)).isTrue();
            }
        }
    }

    @Test
    void everyAnnouncedResultIsTrue() {
        Random random = new Random(6);
        List<Score> scores = new ArrayList<>();
        try (Engine engine = DAO.newEngine()) {
            for (int i = 0; i < 60; i++) {
                Position position = Sieges.aroundLastGiant("dao", i % 2 == 0 ? "g" : "r", 2, random);
                Score score = engine.search(GameRecord.from(position), level(Limits.MAX_LEVEL))
                        .score();
                if (score instanceof Score.ForcedWin win) {
                    assertThat(prover.winningTurn(position, win.turns()))
                            .as(position.text())
                            .isPresent();
                } else if (score instanceof Score.ForcedLoss loss) {
                    assertThat(prover.defence(position, loss.turns()))
                            .as(position.text())
                            .isEmpty();
                }
                scores.add(score);
            }
        }
        assertThat(scores).contains(new Score.ForcedWin(2));
    }

    @Test
    void doomedRidersKnowThatRound200SavesThem() {
        String drawing = ". . . . G G\n. . . . G G\n.\n.\n.";
        try (Engine engine = DAO.newEngine()) {
            assertThat(engine.search(GameRecord.from(position("dao", "r 199", drawing)), level(8))
                            .score())
                    .isEqualTo(new Score.ForcedLoss(1));
            assertThat(engine.search(GameRecord.from(position("dao", "r 200", drawing)), level(8))
                            .score())
                    .isEqualTo(new Score.Estimate(0));
        }
    }

    @Test
    void aTurnThatRepeatsAPositionAThirdTimeIsWorthADraw() {
        GameRecord game = GameRecord.from(DAO.start());
        String round = "Ga1-a2 e5-d5,e6-d6,e7-d7 Ga2-a1 d5-e5,d6-e6,d7-e7 Ga1-a2 e5-d5,e6-d6,e7-d7 Ga2-a1";
        for (String turn : round.split(" ", -1)) {
            game = game.play(turn);
        }
        Limits repeating = level(8).withCandidates(List.of(game.turns().get(3)));
        try (Engine engine = DAO.newEngine()) {
            assertThat(engine.search(game, repeating).score()).isEqualTo(new Score.Estimate(0));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "13/3RR2RR4/3RR2RR4/13/13/4r8/3r1rr6/3rrr7/4r1rr5/5rr6/GG3r2RR3/GG6RR3/13 g 101",
        "13/GG6RR3/GG4r1RR3/5rr6/3rrr7/2rr1rr6/2r1rr7/13/13/3RR8/3RR8/7RR4/7RR4 g 101"
    })
    void theRidersHuntDownALastGiantThatKeepsAway(String position) {
        GameRecord game = GameRecord.from(DAO.ruleset("dao").parse(position));
        Random random = new Random(1);
        try (Engine engine = DAO.newEngine()) {
            for (int round = 0; round < 25 && game.outcome().isEmpty(); round++) {
                game = shyTurn(game, random);
                if (game.outcome().isEmpty()) {
                    game = game.play(engine.search(game, level(8)).bestTurn());
                }
            }
        }
        assertThat(game.outcome()).contains(new Outcome.Win(Side.SECOND, new Reason("giants-held")));
    }

    /** Of some random turns, the one that leaves the giants furthest from Dao. */
    private static GameRecord shyTurn(GameRecord game, Random random) {
        return Stream.generate(() -> RandomGames.turn(game, random))
                .limit(20)
                .max(Comparator.comparingInt(after -> stepsToCapital(DaoPosition.boardOf(after.position()))))
                .orElseThrow();
    }

    private static int stepsToCapital(Board board) {
        return IntStream.range(0, Board.GIANTS)
                .map(giant -> board.rules().layout().stepsToCapital(board.giant(giant)))
                .sum();
    }

    private static Limits level(int level) {
        return Limits.none().withLevel(level).withNodes(4_000).withSeed(level);
    }
}
