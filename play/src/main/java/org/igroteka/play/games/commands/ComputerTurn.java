package org.igroteka.play.games.commands;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.engine.SearchListener;
import org.igroteka.play.games.Clocks;
import org.igroteka.play.games.Event;
import org.igroteka.play.games.StoredGame;

/**
 * What the computer is asked when it is to move.
 *
 * @param maxMillis how long the clock lets it think, even if its level would search on
 */
public record ComputerTurn(GameRecord record, int level, long maxMillis) {
    /** On a clock, a turn takes at most this fraction of the time left. */
    private static final int CLOCK_SHARE = 20;

    private static final long NANOS_PER_MILLI = 1_000_000;

    /** The turn that the computer owes at this uptime, if it owes one. */
    public static Optional<ComputerTurn> of(StoredGame game, long uptime) {
        Clocks clocks = game.clocks();
        long maxMillis = clocks == null ? Long.MAX_VALUE : clocks.remaining(game.mover(), uptime) / CLOCK_SHARE;
        return game.computerToAct().map(level -> new ComputerTurn(game.record(), level, maxMillis));
    }

    /** Searches on the calling thread. A search that is cancelled still gives a legal turn. */
    public Event.Action play(Engine engine, LongSupplier nanoTime, BooleanSupplier cancelled) {
        long began = nanoTime.getAsLong();
        // What a deep search left in the hash table would make a weak level strong.
        engine.reset();
        // Given as a limit, the time would lift level 8's number of nodes, and the turn would take all of it.
        Turn best = engine.search(record, Limits.none().withLevel(level), new SearchListener() {
                    @Override
                    public boolean shouldStop() {
                        return cancelled.getAsBoolean() || (nanoTime.getAsLong() - began) / NANOS_PER_MILLI > maxMillis;
                    }
                })
                .bestTurn();
        // The limit on a game's length may fall in the middle of a turn.
        int room = GameRecord.MAX_ACTIONS - record.size();
        return Referee.act(record, new Turn(best.actions().stream().limit(room).toList()).notation());
    }
}
