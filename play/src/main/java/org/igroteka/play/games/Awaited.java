package org.igroteka.play.games;

import java.util.Optional;
import org.igroteka.core.Side;

/** The player whom a friend is waiting for, as lists name them, and why. */
public record Awaited(String owner, Side side, Reason reason) {
    /** What the friend is waiting for. */
    public enum Reason {
        YOUR_TURN,
        CHALLENGED,
        REMATCH_OFFERED
    }

    public static Optional<Awaited> in(StoredGame game) {
        Setup setup = game.setup();
        if (setup.opponent() != Opponent.FRIEND) {
            return Optional.empty();
        }
        return switch (game.status()) {
            case WAITING ->
                Optional.ofNullable(setup.challenged())
                        .map(keyHash -> new Awaited(keyHash, setup.invitedSide(), Reason.CHALLENGED));
            case PLAYING -> seated(game, game.mover(), Reason.YOUR_TURN);
            case OVER ->
                Optional.ofNullable(game.offers().pending())
                        .flatMap(offer -> seated(game, offer.side().opponent(), Reason.REMATCH_OFFERED));
        };
    }

    private static Optional<Awaited> seated(StoredGame game, Side side, Reason reason) {
        return Optional.ofNullable(game.seats().get(side).holder())
                .map(holder -> new Awaited(holder.owner(), side, reason));
    }
}
