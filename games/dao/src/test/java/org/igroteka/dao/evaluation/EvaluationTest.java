package org.igroteka.dao.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Side;
import org.igroteka.dao.Dao;
import org.igroteka.dao.rules.DaoPosition;
import org.igroteka.search.model.LinearModel;
import org.igroteka.testkit.RandomGames;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EvaluationTest {
    private static final Ruleset DAO = Dao.game().ruleset("dao");

    private static final class Sum implements LinearModel.Terms {
        private final int[] weights = new EvaluationModel().weights().values();
        private float total;

        @Override
        public void add(int weight, float count) {
            total += (float) weights[weight] * count;
        }

        @Override
        public void addFixed(float centipoints) {
            total += centipoints;
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 30, 61, 122, 203, 304})
    void theTrainerSeesWhatTheSearchSees(int actions) {
        Position position = randomPosition(actions);
        Sum traced = new Sum();
        new EvaluationModel().trace(position, traced);
        assertThat((int) traced.total).isEqualTo(forGiants(position) * (position.toAct() == Side.FIRST ? 1 : -1));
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
        return new Evaluation().forGiants(DaoPosition.boardOf(position), position.toAct() == Side.SECOND);
    }
}
