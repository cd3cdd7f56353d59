package org.igroteka.core.spi;

import java.util.List;
import java.util.Optional;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;
import org.jspecify.annotations.Nullable;

/**
 * All that the browser needs to draw a game and take its next action.
 *
 * @param position the position string
 * @param moves the legal actions; none after the end
 * @param lastTurn the actions of the latest turn, finished or not
 * @param lastLabel that turn as a move list spells it
 */
public record View(
        String position,
        boolean turnStart,
        Record board,
        List<Move> moves,
        List<Move> lastTurn,
        @Nullable String lastLabel) {

    public static View of(GameRecord game, Presenter presenter) {
        Position position = game.position();
        Position beforeLastTurn = game.undoTurn().position();
        Optional<Turn> lastTurn = game.lastTurn();
        return new View(
                position.text(),
                position.isTurnStart(),
                presenter.board(position),
                game.outcome().isPresent() ? List.of() : presenter.moves(position),
                lastTurn.map(turn -> presenter.moves(beforeLastTurn, turn)).orElse(List.of()),
                lastTurn.map(turn -> presenter.label(beforeLastTurn, turn)).orElse(null));
    }
}
