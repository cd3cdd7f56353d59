package org.igroteka.core.spi;

import java.util.List;
import org.igroteka.core.Action;
import org.igroteka.core.Position;

/** Shows a game to people. The browser holds no rules, so all that it draws comes from here. */
public interface Presenter {
    /** The pieces, as records that become the JSON in {@code web/src/games/<game>/view.ts}. */
    Record board(Position position);

    /** One for each legal action, in the same order. */
    List<Move> moves(Position position);

    /** The cells and route of one legal action. */
    Move move(Position position, Action action);

    /** A legal action as records and move lists spell it. */
    default String label(Position position, Action action) {
        return action.notation();
    }

    /** What a careful player would notice before acting: threats, and pieces that cannot move freely. */
    List<Mark> aids(Position position);

    /** The position for a terminal, with its coordinates, in ANSI colours or as plain ASCII. */
    String diagram(Position position, boolean coloured);
}
