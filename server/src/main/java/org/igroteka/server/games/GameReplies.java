package org.igroteka.server.games;

import java.util.List;
import java.util.Map;
import org.igroteka.core.Action;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.games.view.GamePgn;
import org.igroteka.play.games.view.GameState;
import org.igroteka.play.games.view.Lineup;
import org.igroteka.play.games.view.Names;
import org.igroteka.server.store.Uptime;
import org.jspecify.annotations.Nullable;

/** Describes games to clients, with the clocks as they stand now. */
public record GameReplies(Uptime uptime, AccountNames names) {
    /** Reads a game's names again. Whoever opens a game sees them as they are now; its events only repeat them. */
    public Names refreshNames(StoredGame game) {
        return names.inGames(List.of(game));
    }

    public Lineup lineup(StoredGame game) {
        return Lineup.of(game.seats(), refreshNames(game));
    }

    public String pgn(StoredGame game, Map<String, String> moreTags) {
        return GamePgn.write(game, refreshNames(game), moreTags);
    }

    public GameState state(StoredGame game) {
        return GameState.of(
                game, names.remembered(), game.deadline() == null ? 0 : uptime.estimate(), System.currentTimeMillis());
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
