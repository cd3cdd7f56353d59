package org.igroteka.server.games;

import java.util.Optional;
import org.igroteka.play.games.GameStatus;
import org.igroteka.play.games.StoredGame;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.base.Secrets;
import org.jspecify.annotations.Nullable;

/** The secret that seats a friend. Only its hash is stored, so it is made from the creator's own secret, which can make it again. */
public final class Invites {
    private Invites() {}

    public static String make(String creatorSecret, String game) {
        return Secrets.derive("invite", game, creatorSecret);
    }

    /** The invite, for the creator of a game that still waits. */
    static Optional<String> recall(StoredGame game, Caller caller) {
        return caller.secrets()
                .filter(secret -> game.status() == GameStatus.WAITING)
                .map(secret -> make(secret, game.id()))
                .filter(invite -> fits(game, invite))
                .findFirst();
    }

    public static void require(StoredGame game, @Nullable String invite) {
        if (!game.setup().open() && (invite == null || !fits(game, invite))) {
            throw Refusal.WRONG_INVITE.because("that is not this game's invite");
        }
    }

    private static boolean fits(StoredGame game, String invite) {
        return Secrets.hash(invite).equals(game.setup().inviteHash());
    }
}
