package org.igroteka.server.chat;

import java.util.List;
import org.igroteka.core.Side;
import org.igroteka.play.games.Holder;
import org.igroteka.play.games.Opponent;
import org.igroteka.play.games.StoredGame;
import org.jspecify.annotations.Nullable;

/**
 * One side of a game between two people.
 *
 * @param player who holds it, as a key's hash or an account's id
 * @param opponentName the name that the opponent typed, if they are a guest
 */
record ChatSeat(
        String game,
        Side side,
        String player,
        String opponent,
        @Nullable String opponentName) {
    /** The seat of a caller who holds these sides, or the refusal of a game that has nobody to talk to. */
    static ChatSeat of(StoredGame game, List<Side> sides) {
        Side side = sides.get(0);
        Holder own = game.seats().get(side).holder();
        Holder other = game.seats().get(side.opponent()).holder();
        if (game.setup().opponent() != Opponent.FRIEND || own == null || other == null || sides.size() > 1) {
            throw ContactError.NO_CHAT.because("this game has no second player to talk to");
        }
        return new ChatSeat(
                game.id(),
                side,
                own.owner(),
                other.owner(),
                game.seats().get(side.opponent()).name());
    }
}
