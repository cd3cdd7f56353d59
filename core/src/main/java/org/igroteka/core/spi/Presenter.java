package org.igroteka.core.spi;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.igroteka.core.Action;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;

/** Shows a game to people. The page holds no rules, so all that it draws comes from here. */
public interface Presenter {
    /** What the English name of a side is in this game: {@code White}, {@code Giants}. */
    String sideName(Side side);

    /** The pieces, as records that become the JSON in {@code web/src/games/<game>/view.ts}. */
    Record board(Position position);

    /** One for each legal action, in the same order. */
    List<Move> moves(Position position);

    /** The cells and route of one legal action. */
    Move move(Position position, Action action);

    /** The cells and route of each action of a legal turn, or of the part of one. */
    default List<Move> moves(Position before, Turn turn) {
        return eachAction(before, turn, this::move);
    }

    /** A legal turn, or the part of one, as records and move lists spell it. */
    default String label(Position before, Turn turn) {
        return String.join(",", this.<String>eachAction(before, turn, this::label));
    }

    /** A legal action as records and move lists spell it. */
    default String label(Position position, Action action) {
        return action.notation();
    }

    /** What a careful player would notice before acting: threats, and pieces that cannot move freely. */
    List<Mark> aids(Position position);

    /** The position for a terminal, with its coordinates, in ANSI colours or as plain ASCII. */
    String diagram(Position position, boolean coloured);

    private <T> List<T> eachAction(Position before, Turn turn, BiFunction<Position, Action, T> describe) {
        List<Action> actions = turn.actions();
        List<T> described = new ArrayList<>();
        Position position = before;
        for (int i = 0; i < actions.size(); i++) {
            position = i == 0 ? position : position.play(actions.get(i - 1));
            described.add(describe.apply(position, actions.get(i)));
        }
        return described;
    }
}
