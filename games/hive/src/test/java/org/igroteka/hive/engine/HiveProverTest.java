package org.igroteka.hive.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.engine.Score;
import org.igroteka.core.spi.Prover;
import org.igroteka.hive.Hive;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.MoveGenerator;
import org.igroteka.hive.board.Moves;
import org.igroteka.hive.rules.HivePosition;
import org.igroteka.hive.rules.HiveRuleset;
import org.igroteka.testkit.RandomGames;
import org.junit.jupiter.api.Test;

class HiveProverTest {
    private static final List<Position> ENDINGS = endings();
    /** The black queen has one neighbour, yet the pillbug can throw it into the hole. */
    private static final Position THROW_WINS =
            HiveRuleset.of(Hive.game(), "hive:p").parse("bQ@-2,0 wP@-1,0 wQ@0,-1 wA@1,-1 wA@1,0 bA@0,1 bA@-1,1 w");

    private final Prover prover = new HiveProver(50_000_000);

    /** The last few positions of games that the engine wins. */
    private static List<Position> endings() {
        List<Position> endings = new ArrayList<>();
        try (Engine engine = Hive.game().newEngine()) {
            for (int seed = 0; seed < 6; seed++) {
                GameRecord game =
                        RandomGames.play(HiveRuleset.of(Hive.game(), seed % 2 == 0 ? "hive" : "hive:mlp"), seed, 30);
                while (game.outcome().isEmpty() && game.size() < 150) {
                    Limits limits = Limits.none()
                            .withLevel(game.size() % 2 == 0 ? 5 : 1)
                            .withSeed(seed);
                    game = game.play(engine.search(game, limits).bestTurn());
                }
                endings.addAll(game.positions().subList(game.size() - 5, game.size()));
            }
        }
        return endings;
    }

    @Test
    void agreesWithPlainBruteForce() {
        int wins = 0;
        for (Position position : ENDINGS) {
            Board board = ((HivePosition) position).board();
            for (int turns = 1; turns <= 2; turns++) {
                Optional<Turn> win = prover.winningTurn(position, turns);
                assertThat(win.isPresent()).isEqualTo(wins(board, board.colour(), 2 * turns - 1));
                if (win.isPresent()) {
                    Board after = ((HivePosition) position.play(win.get().notation())).board();
                    assertThat(wins(after, board.colour(), 2 * turns - 2)).isTrue();
                    wins++;
                }
            }
            assertThat(prover.defence(position, 1).isEmpty()).isEqualTo(wins(board, board.colour() ^ 1, 2));
        }
        assertThat(wins).isGreaterThan(5);
    }

    @Test
    void everyForcedWinThatTheEngineClaimsIsReal() {
        int claims = 0;
        try (Engine engine = Hive.game().newEngine()) {
            for (Position position : ENDINGS) {
                Score score = engine.search(
                                GameRecord.from(position), Limits.none().withNodes(5_000))
                        .score();
                if (score instanceof Score.ForcedWin win && win.turns() <= 3) {
                    assertThat(prover.winningTurn(position, win.turns())).isPresent();
                    claims++;
                }
            }
        }
        assertThat(claims).isGreaterThan(5);
    }

    @Test
    void aWinInOneIsFoundExactlyWhereThereIsOne() {
        int wins = 0;
        for (int seed = 0; seed < 150; seed++) {
            for (Position position : RandomGames.play(HiveRuleset.of(Hive.game(), "hive:mlp"), seed, 300)
                    .positions()) {
                Board board = ((HivePosition) position).board();
                if (!board.isDecided()) {
                    boolean found = new WinInOne(board).find() != Moves.NONE;
                    assertThat(found).as(position::text).isEqualTo(wins(board, board.colour(), 1));
                    wins += found ? 1 : 0;
                }
            }
        }
        assertThat(wins).isGreaterThan(300);
    }

    @Test
    void aQueenThrownIntoAHoleIsAWinInOne() {
        assertThat(prover.winningTurn(THROW_WINS, 1).map(Turn::notation)).contains("bQ -wA2");
        assertThat(new WinInOne(((HivePosition) THROW_WINS).board()).find()).isNotEqualTo(Moves.NONE);
    }

    @Test
    void givesUpPastItsBudget() {
        assertThatThrownBy(() -> new HiveProver(10).winningTurn(Hive.game().start(), 6))
                .isInstanceOf(Prover.GaveUp.class);
    }

    private static boolean wins(Board board, int attacker, int plies) {
        if (board.isDecided() || plies == 0) {
            return board.isDecided() && !board.isSurrounded(attacker);
        }
        int[] moves = new int[Moves.MAX];
        boolean attacking = board.colour() == attacker;
        for (int i = new MoveGenerator(board).all(moves, 0) - 1; i >= 0; i--) {
            long undo = board.make(moves[i]);
            boolean won = wins(board, attacker, plies - 1);
            board.unmake(moves[i], undo);
            if (won == attacking) {
                return won;
            }
        }
        return !attacking;
    }
}
