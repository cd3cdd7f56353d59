package org.igroteka.vasarely.eval;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Side;
import org.igroteka.search.network.Network;
import org.igroteka.testkit.RandomGames;
import org.igroteka.vasarely.Vasarely;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.rules.VasarelyPosition;
import org.junit.jupiter.api.Test;

class VasarelyNetworkTest {
    private final VasarelyNetwork model = new VasarelyNetwork();
    private final Network network = randomNetwork();

    private Network randomNetwork() {
        Random random = new Random(1);
        short[] rows = new short[Network.size(model.inputs(), 32)];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = (short) (random.nextInt(61) - 28);
        }
        return new Network(model.inputs(), 32, 0, rows);
    }

    private int afresh(Position position) {
        return network.evaluate(
                accumulator(position, position.toAct()),
                accumulator(position, position.toAct().opponent()));
    }

    private short[] accumulator(Position position, Side viewer) {
        short[] sum = network.newAccumulator();
        model.activeInputs(
                position, viewer, input -> network.update(sum, new int[] {network.noInput()}, new int[] {input}, 1));
        return sum;
    }

    @Test
    void updatingGivesWhatTheTrainersInputsDo() {
        Board board = new Board(0);
        NetworkEvaluator evaluator = new NetworkEvaluator(board, network);
        for (Position position :
                RandomGames.play(Vasarely.game().ruleset("vasarely"), 4, 400).positions()) {
            board.load(VasarelyPosition.of(position).setup());
            assertThat(evaluator.evaluate()).isEqualTo(afresh(position));
        }
    }

    @Test
    void mirroringOrSwappingTheSidesChangesNothing() {
        Ruleset rules = Vasarely.game().ruleset("vasarely");
        int value = afresh(rules.parse("1k7r/pp8/10/10/10/8n1/10/6Q3/PPP7/6K3 w - - 0 1"));
        assertThat(value).isNotZero();
        assertThat(afresh(rules.parse("r7k1/8pp/10/10/10/1n8/10/3Q6/7PPP/3K6 w - - 0 1")))
                .isEqualTo(value);
        assertThat(afresh(rules.parse("6k3/ppp7/6q3/10/8N1/10/10/10/PP8/1K7R b - - 0 1")))
                .isEqualTo(value);
    }
}
