package org.igroteka.browser.games;

import java.util.List;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.games.Entry;
import org.igroteka.play.games.Setup;
import org.igroteka.play.games.StoredGame;

/** A game as the device keeps it. Its JSON is stored for good, so a name here never changes. */
public record SavedGame(String id, Setup setup, long createdAt, List<Entry> entries) {
    static SavedGame of(StoredGame game) {
        return new SavedGame(
                game.id(), game.setup(), game.createdAt(), game.log().after(0));
    }

    public StoredGame replay(Catalogue catalogue) {
        StoredGame game = StoredGame.begin(id, setup, createdAt, catalogue);
        for (Entry entry : entries) {
            game = game.apply(entry);
        }
        return game;
    }
}
