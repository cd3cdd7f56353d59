package org.igroteka.server.games;

import org.igroteka.core.Action;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.games.view.GameState;
import org.igroteka.server.store.Uptime;
import org.jspecify.annotations.Nullable;

/** Describes games to clients, with the clocks as they stand now. */
public record GameReplies(Uptime uptime) {
    public GameState state(StoredGame game) {
        return GameState.of(game, game.deadline() == null ? 0 : uptime.estimate(), System.currentTimeMillis());
    }

    public GameReply game(StoredGame game, @Nullable Integer since) {
        return since == null
                ? new GameReply(
                        state(game),
                        game.record().actions().stream().map(Action::notation).toList(),
                        null)
                : new GameReply(
                        state(game),
                        null,
                        game.log().after(since).stream().map(LoggedEvent::of).toList());
    }
}
