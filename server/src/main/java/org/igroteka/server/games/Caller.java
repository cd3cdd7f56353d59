package org.igroteka.server.games;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.igroteka.core.Side;
import org.igroteka.play.games.Holder;
import org.igroteka.play.games.Seat;
import org.igroteka.play.games.StoredGame;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.base.Secrets;
import org.igroteka.server.http.Credentials;
import org.igroteka.server.players.Players;

/** Who is asking about a game: the holder of a seat's token, a player, both or neither. */
public final class Caller {
    private final Credentials shown;
    private final Set<String> keyHashes;

    private Caller(Credentials shown, Set<String> keyHashes) {
        this.shown = shown;
        this.keyHashes = keyHashes;
    }

    public static Caller of(Credentials shown, Players players) {
        return new Caller(
                shown,
                shown.playerKey() == null
                        ? Set.of()
                        : players.of(shown.playerKey()).keyHashes());
    }

    public Credentials shown() {
        return shown;
    }

    /** The hashes of all the player's keys, or the refusal of a caller who showed none. */
    Set<String> requirePlayer() {
        if (keyHashes.isEmpty()) {
            throw Refusal.NO_TOKEN.because("send a player key in the " + Players.HEADER + " header");
        }
        return keyHashes;
    }

    /** What a seat keeps, so that this token and this caller's key can act for it. */
    public Holder holderWith(String token) {
        return new Holder(Secrets.hash(token), shown.playerKey() == null ? null : Players.hashOf(shown.playerKey()));
    }

    /** A token speaks for itself; only without one does the key count. */
    public boolean holds(Seat seat) {
        Holder holder = seat.holder();
        if (holder == null) {
            return false;
        }
        if (shown.token() != null) {
            return Secrets.hash(shown.token()).equals(holder.tokenHash());
        }
        return holder.playerHash() != null && keyHashes.contains(holder.playerHash());
    }

    /** The sides that this caller may act for. */
    public List<Side> sidesIn(StoredGame game) {
        return Stream.of(Side.values())
                .filter(side -> holds(game.seats().get(side)))
                .toList();
    }

    /** As {@link #sidesIn}, but refuses a caller who has none. */
    List<Side> requireSidesIn(StoredGame game) {
        if (shown.token() == null && shown.playerKey() == null) {
            throw Refusal.NO_TOKEN.because("send the seat's token as 'Authorization: Bearer TOKEN'");
        }
        List<Side> sides = sidesIn(game);
        if (sides.isEmpty()) {
            throw Refusal.WRONG_TOKEN.because("you hold no seat in this game");
        }
        return sides;
    }
}
