package org.igroteka.server.games;

import java.util.Optional;
import org.igroteka.play.games.GameStatus;
import org.igroteka.play.games.StoredGame;
import org.igroteka.server.base.Scheduler;
import org.igroteka.server.store.Uptime;

/** Ends the games whose time has run out. */
public record Flags(GameService games, GameIndex index, Uptime uptime) {
    private static final int AT_ONCE = 100;

    /** Calling this often is also what keeps the uptime running. */
    public void drop() {
        for (GameIndex.Deadline deadline : index.nextDeadlines(AT_ONCE)) {
            if (deadline.uptime() > uptime.now()) {
                return;
            }
            Scheduler.attempt("dropping a flag", () -> drop(deadline.game()));
        }
    }

    private void drop(String id) {
        StoredGame game = games.update(id, null, unchanged -> Optional.empty());
        if (game.status() != GameStatus.OVER && game.deadline() == null) {
            // Release 0.1.0 set a deadline for the second side's first turn, which is no longer timed.
            index.clearDeadline(id, game.version());
        }
    }
}
