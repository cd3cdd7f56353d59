package org.igroteka.core.spi;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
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

    public static View of(GameRecord game) {
        Position position = game.position();
        Presenter presenter = HostedGame.of(position).presenter();
        List<Move> lastTurn = new ArrayList<>();
        List<String> labels = new ArrayList<>();
        int turnStart = game.undoTurn().size();
        for (GameRecord after = game;
                after.size() > turnStart;
                after = after.previous().orElseThrow()) {
            Position before = after.previous().orElseThrow().position();
            Action action = after.lastAction().orElseThrow();
            lastTurn.add(0, presenter.move(before, action));
            labels.add(0, presenter.label(before, action));
        }
        return new View(
                position.text(),
                position.isTurnStart(),
                presenter.board(position),
                game.outcome().isPresent() ? List.of() : presenter.moves(position),
                lastTurn,
                labels.isEmpty() ? null : String.join(",", labels));
    }
}
