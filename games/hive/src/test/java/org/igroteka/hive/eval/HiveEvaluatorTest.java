package org.igroteka.hive.eval;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.hive.Hive;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.rules.Hex;
import org.igroteka.hive.rules.HivePosition;
import org.igroteka.hive.rules.HiveRuleset;
import org.igroteka.testkit.RandomGames;
import org.junit.jupiter.api.Test;

class HiveEvaluatorTest {
    private static final HiveRuleset ALL_PIECES = HiveRuleset.of(Hive.game(), "hive:mlp");
    private static final List<HivePosition> GAME = RandomGames.play(ALL_PIECES, 5, 150).positions().stream()
            .map(HivePosition.class::cast)
            .toList();

    private static int afresh(Position position) {
        return new Evaluator(((HivePosition) position).board(), HiveNetwork.SHIPPED.get()).evaluate();
    }

    @Test
    void updatingGivesWhatStartingAfreshDoes() {
        Board board = ALL_PIECES.start().board();
        Evaluator evaluator = new Evaluator(board, HiveNetwork.SHIPPED.get());
        for (HivePosition position : GAME) {
            board.copyFrom(position.board());
            assertThat(evaluator.evaluate()).isEqualTo(afresh(position));
        }
    }

    @Test
    void turningOrMirroringTheHiveChangesNothing() {
        for (HivePosition position : GAME) {
            assertThat(afresh(moved(position, hex -> new Hex(-hex.r(), hex.q() + hex.r()))))
                    .isEqualTo(afresh(position));
            assertThat(afresh(moved(position, hex -> new Hex(hex.r(), hex.q()))))
                    .isEqualTo(afresh(position));
        }
    }

    @Test
    void aSideThatPinsAllAndBesiegesTheQueenStandsBetter() {
        String siege = "bQ@0,0 wG@1,0 wG@0,1 wS@-1,1 bS@0,-1 wQ@0,-2 wA@2,0 wA@1,1 wB@-2,1 ";
        assertThat(afresh(ALL_PIECES.parse(siege + "w"))).isGreaterThan(200);
        assertThat(afresh(ALL_PIECES.parse(siege + "b"))).isLessThan(-200);
    }

    private static Position moved(HivePosition position, UnaryOperator<Hex> symmetry) {
        String stacks = position.stacks().stream()
                .map(stack -> String.join("+", stack.pieces()) + "@" + symmetry.apply(stack.hex()) + " ")
                .collect(Collectors.joining());
        String frozen = position.frozen().map(piece -> " frozen=" + piece).orElse("");
        return ALL_PIECES.parse(stacks + (position.toAct() == Side.FIRST ? "w" : "b") + frozen);
    }
}
