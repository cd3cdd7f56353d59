package org.igroteka.vasarely.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.igroteka.vasarely.Diagrams.listed;

import java.util.List;
import java.util.stream.IntStream;
import org.igroteka.core.Action;
import org.igroteka.core.Position;
import org.igroteka.search.model.LinearModel;
import org.igroteka.testkit.RandomGames;
import org.igroteka.vasarely.Vasarely;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Pieces;
import org.igroteka.vasarely.board.Setup;
import org.igroteka.vasarely.rules.VasarelyPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvaluationTest {
    private static final List<Position> POSITIONS = IntStream.range(0, 6)
            .mapToObj(seed -> RandomGames.play(Vasarely.game().ruleset("vasarely"), seed, 600))
            .flatMap(game -> game.positions().stream())
            .toList();

    private final Board board = new Board(0);
    private final Evaluator evaluator = new Evaluator(board, null);

    private static final class Sum implements LinearModel.Terms {
        private final int[] weights = Term.WEIGHTS.values();
        private double total;

        @Override
        public void add(int weight, float count) {
            total += (double) weights[weight] * count;
        }

        @Override
        public void addFixed(float centipoints) {
            total += centipoints;
        }
    }

    @Test
    void theTracedTermsAddUpToTheCachedEvaluation() {
        EvaluationModel model = new EvaluationModel();
        Sum sum = new Sum();
        for (Position position : POSITIONS) {
            sum.total = 0;
            model.trace(position, sum);
            assertThat(sum.total).as(position.text()).isCloseTo(evaluate(position), within(1.01));
        }
    }

    @Test
    void neitherSideNorWingIsFavoured() {
        for (Position position : POSITIONS) {
            Setup setup = VasarelyPosition.of(position).setup();
            assertThat(evaluate(reflected(setup, true))).as(position.text()).isEqualTo(evaluate(setup));
            assertThat(evaluate(reflected(setup, false))).as(position.text()).isEqualTo(evaluate(setup));
        }
    }

    private static Setup reflected(Setup setup, boolean swapSides) {
        char[] pieces = new char[Cells.COUNT];
        for (int cell : Cells.all()) {
            int piece = setup.pieceAt(cell);
            if (!swapSides) {
                pieces[Cells.at(Cells.SIZE - 1 - Cells.file(cell), Cells.rank(cell))] = (char) piece;
            } else if (piece != Pieces.NONE) {
                int image = Cells.at(Cells.file(cell), Cells.rankFor(Pieces.COOL, cell));
                pieces[image] = (char) Pieces.of(Pieces.side(piece) ^ 1, Pieces.kind(piece));
            }
        }
        return new Setup(new String(pieces), swapSides ? setup.side() ^ 1 : setup.side(), Cells.NONE, 0, true);
    }

    @Test
    void aLeadThatCannotMateCountsForLittle() {
        assertThat(evaluate(listed("Ke4 kf7 Nc3 Nd3", "w"))).isLessThan(Exchange.CLEAR_GAIN * 2);
        assertThat(evaluate(listed("Ke4 kf7 Rc3", "w"))).isGreaterThan(Exchange.CLEAR_GAIN * 10);
    }

    @ParameterizedTest
    @CsvSource({
        "Re1 pe5, Rxe5, 100",
        "Re1 pe5 pd6, Rxe5, -520",
        "Re1 Re2 pe5 re9, R2xe5, 100",
        "Re2 Qe1 pe5 re9 re8, Rxe5, -520",
        "Hd4 ne5 pd6, Hxe5, 90",
        "Ri1 Bc2 pi8, Rxi8, 100",
        "Ri1 pi8, Rxi8, -520",
        "Nc3 pe6, Nd5, -320",
        "Pc9 ra10, c10=Q, -100"
    })
    void anExchangeIsWorthWhatBestCapturingLeaves(String pieces, String text, int worth) {
        VasarelyPosition position = VasarelyPosition.of(listed("Kb1 kj9 " + pieces, "w"));
        int move = position.move(new Action(text));
        assertThat(Exchange.gains(position.board(), move, worth)).isTrue();
        assertThat(Exchange.gains(position.board(), move, worth + 1)).isFalse();
    }

    private int evaluate(Position position) {
        return evaluate(VasarelyPosition.of(position).setup());
    }

    private int evaluate(Setup setup) {
        board.load(setup);
        return evaluator.evaluate();
    }
}
