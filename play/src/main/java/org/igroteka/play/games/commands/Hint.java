package org.igroteka.play.games.commands;

import java.time.Duration;
import java.util.List;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.spi.Move;
import org.igroteka.core.spi.Presenter;

/** The engine's choice for a player who asks: a whole turn, or the rest of one that is begun. */
public record Hint(List<Move> moves, String label) {
    private static final Limits LIMITS = Limits.none().withMoveTime(Duration.ofMillis(600));

    public static Hint find(GameRecord record, Engine engine, Presenter presenter) {
        Turn best = engine.search(record, LIMITS).bestTurn();
        return new Hint(presenter.moves(record.position(), best), presenter.label(record.position(), best));
    }
}
