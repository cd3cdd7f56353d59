package org.igroteka.server.games;

import java.util.Optional;
import java.util.stream.Stream;
import org.igroteka.play.games.GameError;
import org.igroteka.play.games.GameStatus;
import org.igroteka.play.games.Holder;
import org.igroteka.play.games.Seat;
import org.igroteka.play.games.StoredGame;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.base.Secrets;
import org.jspecify.annotations.Nullable;

/** The secret that seats a friend. Only its hash is stored, so it is made from the creator's own secret, which can make it again. */
public final class Invites {
    private Invites() {}

    public static String make(Caller creator, String token, String game) {
        // An account has another key on each device, so only its seat is the same on all.
        return derive(
                creator.isSignedIn() ? Secrets.hash(token) : creator.playerKey().orElse(token), game);
    }

    private static String derive(String creatorSecret, String game) {
        return Secrets.derive("invite", game, creatorSecret);
    }

    /** The invite, for the creator of a game that still waits. */
    static Optional<String> recall(StoredGame game, Caller caller) {
        Seat host = game.setup().host();
        Stream<String> ofSeat =
                Stream.ofNullable(caller.holds(host) ? host.holder() : null).map(Holder::tokenHash);
        return Stream.concat(caller.secrets(), ofSeat)
                .filter(secret -> game.status() == GameStatus.WAITING)
                .map(secret -> derive(secret, game.id()))
                .filter(invite -> fits(game, invite))
                .findFirst();
    }

    /** Refuses a caller who may not have the empty seat. A challenge by name needs that account, and no invite. */
    public static void require(StoredGame game, @Nullable String invite, Caller caller) {
        if (game.setup().challenged() != null) {
            requireChallenged(game, caller);
        } else if (!game.setup().open() && (invite == null || !fits(game, invite))) {
            throw Refusal.WRONG_INVITE.because("that is not this game's invite");
        }
    }

    public static void requireChallenged(StoredGame game, Caller caller) {
        if (!caller.owns(game.setup().challenged())) {
            throw GameError.NOT_CHALLENGED.because("only the account that was challenged can answer");
        }
    }

    private static boolean fits(StoredGame game, String invite) {
        return Secrets.hash(invite).equals(game.setup().inviteHash());
    }
}
