package org.igroteka.vasarely.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.igroteka.vasarely.Diagrams.listed;

import java.util.List;
import java.util.stream.IntStream;
import org.igroteka.core.Action;
import org.igroteka.core.Position;
import org.igroteka.search.network.Network;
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
    private final Network network = VasarelyNetwork.SHIPPED.get();
    private final Evaluator evaluator = new Evaluator(board, network);

    @Test
    void theKeptSumsGiveWhatTheTrainersInputsDo() {
        VasarelyNetwork model = new VasarelyNetwork();
        int compared = 0;
        for (Position position : POSITIONS) {
            int cached = evaluate(position);
            if (!Endgames.isHunt(board) && !Endgames.cannotWin(board, 0) && !Endgames.cannotWin(board, 1)) {
                int output = network.evaluate(afresh(model, position, 0), afresh(model, position, Features.COUNT));
                assertThat(cached).as(position.text()).isEqualTo(model.baseline(position) + output);
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(1_000);
    }

    private short[] afresh(VasarelyNetwork model, Position position, int shift) {
        short[] sum = network.newAccumulator();
        int[] none = {network.noInput()};
        model.activeInputs(
                position, input -> network.update(sum, none, new int[] {(input + shift) % model.inputs()}, 1));
        return sum;
    }

    @Test
    void moreMaterialIsBetterEvenWhereNoGameHasGone() {
        String base = "Kb1 Pa2 Pb2 kj9 pi8 pj8";
        int before = evaluate(listed(base, "w"));
        for (String more : List.of(" Qc1", " Qc1 Qd1", " Qc1 Qd1 Qe1", " Qc1 Qd1 Qe1 Qf1 Qg1")) {
            int after = evaluate(listed(base + more, "w"));
            assertThat(after).as(more).isGreaterThan(before + 5 * Exchange.CLEAR_GAIN);
            before = after;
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
