package org.igroteka.dao;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.igroteka.core.Action;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Position;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.dao.view.DaoBoard;

/** What the tests of the rules ask of a position. */
final class Checks {
    static final Game DAO = Dao.game();

    private Checks() {}

    static List<String> actions(Position position, String prefix) {
        return position.legalActions().stream()
                .map(Action::notation)
                .filter(action -> action.startsWith(prefix))
                .toList();
    }

    static Position after(Position position, String turn) {
        return GameRecord.from(position).play(turn).position();
    }

    static DaoBoard board(Position position) {
        return (DaoBoard) Catalogue.of(DAO).presenter(DAO).board(position);
    }

    static void assertRefused(Position position, String action, String code, String... cells) {
        assertThatThrownBy(() -> position.play(action)).isInstanceOfSatisfying(InputException.class, refusal -> {
            assertThat(refusal.code()).isEqualTo(code);
            assertThat(refusal.cells()).containsExactlyInAnyOrder(cells);
        });
        assertThat(position.legalActions()).doesNotContain(new Action(action));
    }
}
