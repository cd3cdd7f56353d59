package org.igroteka.play.games.commands;

import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.engine.SearchListener;
import org.igroteka.play.games.Clocks;
import org.igroteka.play.games.Event;
import org.igroteka.play.games.Seat;
import org.igroteka.play.games.StoredGame;

/** What the computer is asked when it is to move. */
public record ComputerTurn(GameRecord record, Limits limits) {
    /** On a clock, a turn below the top level takes at most this fraction of the time left. */
    private static final int CLOCK_SHARE = 20;
    /** Kept back from the top level's clock, for storing its turn. */
    private static final long LAG_MILLIS = 300;

    /** The turn that the computer owes at this uptime, if it owes one. */
    public static Optional<ComputerTurn> of(StoredGame game, long uptime) {
        return game.computerToAct()
                .map(level -> new ComputerTurn(
                        game.record(),
                        level == Limits.MAX_LEVEL ? atFullStrength(game, uptime) : at(level, game, uptime)));
    }

    private static Limits at(int level, StoredGame game, long uptime) {
        Clocks clocks = game.clocks();
        Limits limits = Limits.none().withLevel(level);
        return clocks == null
                ? limits
                : limits.withMoveTime(Duration.ofMillis(clocks.remaining(game.mover(), uptime) / CLOCK_SHARE));
    }

    /** A live clock binds a chosen time too, so that no choice loses on time. */
    private static Limits atFullStrength(StoredGame game, long uptime) {
        Integer chosen = game.seats().get(game.mover()).thinkSeconds();
        Clocks clocks = game.clocks();
        if (clocks == null || clocks.control().daysPerTurn() != null) {
            return thinkingFor(chosen == null ? Seat.USUAL_THINK_SECONDS : chosen);
        }
        long left = clocks.remaining(game.mover(), uptime);
        return thinkingFor(chosen == null ? Seat.MAX_THINK_SECONDS : chosen)
                .withClock(new Limits.Clock(
                        Duration.ofMillis(left - Math.min(LAG_MILLIS, left / 2)),
                        Duration.ofSeconds(clocks.control().incrementSeconds()),
                        0));
    }

    private static Limits thinkingFor(int seconds) {
        return Limits.none().withLevel(Limits.MAX_LEVEL).withMoveTime(Duration.ofSeconds(seconds));
    }

    /** Searches on the calling thread. A search that is cancelled still gives a legal turn. */
    public Event.Action play(Engine engine, BooleanSupplier cancelled) {
        // What a deep search left in the hash table would make a weak level strong.
        engine.reset();
        Turn best = engine.search(record, limits, new SearchListener() {
                    @Override
                    public boolean shouldStop() {
                        return cancelled.getAsBoolean();
                    }
                })
                .bestTurn();
        // The limit on a game's length may fall in the middle of a turn.
        int room = GameRecord.MAX_ACTIONS - record.size();
        return Referee.act(record, new Turn(best.actions().stream().limit(room).toList()).notation());
    }
}
