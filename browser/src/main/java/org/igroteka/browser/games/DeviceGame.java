package org.igroteka.browser.games;

import java.util.List;
import org.igroteka.core.Side;
import org.igroteka.play.games.Opponent;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.games.view.GamePage;
import org.igroteka.play.games.view.GameState;
import org.igroteka.play.games.view.GameSummary;
import org.igroteka.play.games.view.Names;
import org.igroteka.play.links.GameLink;

/** A game after a call: what to store, its line in the list of games, and what to show. */
public record DeviceGame(SavedGame saved, GameSummary summary, GamePage page) {
    static DeviceGame of(StoredGame game, long uptime, long now) {
        List<Side> mine = sidesHere(game);
        GamePage page = GamePage.of(game, GameState.of(game, Names.AS_TYPED, uptime, now), mine, null);
        return new DeviceGame(SavedGame.of(game), GameSummary.of(game, mine, Names.AS_TYPED), page);
    }

    /** The sides that are played on this device. With no server, a friend is someone who plays by link. */
    static List<Side> sidesHere(StoredGame game) {
        return game.setup().opponent() == Opponent.FRIEND ? List.of(GameLink.owner(game)) : game.peopleSides();
    }
}
