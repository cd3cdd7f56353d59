package org.igroteka.dao.eval;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Side;
import org.igroteka.dao.Dao;
import org.igroteka.dao.rules.DaoPosition;
import org.igroteka.search.network.Network;
import org.igroteka.testkit.RandomGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DaoEvaluatorTest {
    private static final Ruleset DAO = Dao.game().ruleset("dao");

    @Test
    void updatingGivesWhatTheTrainersInputsDo() {
        DaoNetwork model = new DaoNetwork();
        Network network = DaoNetwork.SHIPPED.get();
        Evaluator evaluator = new Evaluator(DaoNetwork.SHIPPED.get());
        for (Position position : RandomGames.play(DAO, 3, 400).undoTurn().positions()) {
            Side mover = position.toAct();
            int forMover = network.evaluate(
                    afresh(model, network, position, 0), afresh(model, network, position, Features.COUNT));
            assertThat(evaluator.forGiants(DaoPosition.boardOf(position), mover == Side.SECOND))
                    .isEqualTo(mover == Side.FIRST ? forMover : -forMover);
        }
    }

    private static short[] afresh(DaoNetwork model, Network network, Position position, int shift) {
        short[] accumulator = network.newAccumulator();
        int[] none = {network.noInput()};
        model.activeInputs(
                position, input -> network.update(accumulator, none, new int[] {(input + shift) % model.inputs()}, 1));
        return accumulator;
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 61, 122, 203, 304})
    void aPositionAndItsMirrorImageAreWorthTheSame(int actions) {
        Position position = randomPosition(actions);
        String[] fields = position.text().split(" ", 2);
        String upsideDown = Arrays.stream(fields[0].split("/", -1))
                .reduce((above, rank) -> rank + "/" + above)
                .orElseThrow();
        assertThat(forGiants(DAO.parse(upsideDown + " " + fields[1]))).isEqualTo(forGiants(position));
    }

    private static Position randomPosition(int actions) {
        return RandomGames.play(DAO, actions, actions).undoTurn().position();
    }

    private static int forGiants(Position position) {
        return new Evaluator(DaoNetwork.SHIPPED.get())
                .forGiants(DaoPosition.boardOf(position), position.toAct() == Side.SECOND);
    }
}
