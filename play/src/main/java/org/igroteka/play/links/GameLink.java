package org.igroteka.play.links;

import java.util.List;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.play.games.Event;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.positions.Result;
import org.jspecify.annotations.Nullable;

/**
 * A whole game, as one player sends it to the other. Its JSON is kept in people's chats, so a name here never changes.
 *
 * @param start the position string, or null for the ruleset's own start
 * @param name the sender's
 * @param ending a resignation or an agreed draw
 */
public record GameLink(
        String id,
        String ruleset,
        @Nullable String start,
        Side sender,
        @Nullable String name,
        List<String> turns,
        boolean offersDraw,
        @Nullable Result ending) {

    /** The link that the owner of this copy of a game sends. */
    public static GameLink of(StoredGame game, @Nullable String name) {
        Side sender = owner(game);
        Event.Offer offer = game.offers().pending();
        return new GameLink(
                game.id(),
                game.setup().ruleset(),
                game.setup().start(),
                sender,
                name,
                turnsOf(game),
                offer != null && offer.side() == sender,
                game.ending());
    }

    /** Whose copy of a game this is. Each player is the host of their own. */
    public static Side owner(StoredGame game) {
        return game.setup().invitedSide().opponent();
    }

    static List<String> turnsOf(StoredGame game) {
        return game.record().turns().stream().map(Turn::notation).toList();
    }
}
