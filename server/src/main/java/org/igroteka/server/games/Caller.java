package org.igroteka.server.games;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.igroteka.core.Side;
import org.igroteka.play.games.Holder;
import org.igroteka.play.games.Seat;
import org.igroteka.play.games.StoredGame;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.base.Secrets;
import org.igroteka.server.http.Request;
import org.igroteka.server.players.Player;
import org.igroteka.server.players.Players;
import org.jspecify.annotations.Nullable;

/** Who is asking about a game: the holder of a seat's token, a player, both or neither. */
public final class Caller {
    private final @Nullable String token;
    private final @Nullable String playerKey;
    private final @Nullable Player player;

    public Caller(@Nullable String token, @Nullable String playerKey, Players players) {
        this.token = token;
        this.playerKey = playerKey;
        this.player = playerKey == null ? null : players.of(playerKey);
        if (token != null) {
            players.requireLive(token);
        }
    }

    public static Caller of(Request request, Players players) {
        return new Caller(request.bearerToken(), request.header(Players.HEADER), players);
    }

    public Optional<String> playerKey() {
        return Optional.ofNullable(playerKey);
    }

    public Optional<Player> player() {
        return Optional.ofNullable(player);
    }

    public boolean isSignedIn() {
        return player != null && player.session() != null;
    }

    /** Whether what is stored under this key hash is the caller's. */
    public boolean owns(@Nullable String keyHash) {
        return player != null && keyHash != null && player.keyHashes().contains(keyHash);
    }

    public String seatToken(String secret) {
        return player == null ? secret : player.seatToken(secret);
    }

    /** The key and the token, as far as they were shown. */
    Stream<String> secrets() {
        return Stream.of(playerKey, token).filter(Objects::nonNull);
    }

    /** The hashes of all the player's keys, or the refusal of a caller who showed none. */
    public Set<String> requirePlayer() {
        if (player == null) {
            throw Refusal.NO_TOKEN.because("send a player key in the " + Players.HEADER + " header");
        }
        return player.keyHashes();
    }

    /** What a seat keeps, so that this token and this caller's key can act for it. */
    public Holder holderWith(String seatToken) {
        return new Holder(Secrets.hash(seatToken), player == null ? null : player.keyHash());
    }

    /** A token speaks for itself; only without one does the key count. */
    public boolean holds(Seat seat) {
        Holder holder = seat.holder();
        if (holder == null) {
            return false;
        }
        if (token != null) {
            return Secrets.hash(token).equals(holder.tokenHash());
        }
        return owns(holder.playerHash());
    }

    /** The sides that this caller may act for. */
    public List<Side> sidesIn(StoredGame game) {
        return Stream.of(Side.values())
                .filter(side -> holds(game.seats().get(side)))
                .toList();
    }

    /** As {@link #sidesIn}, but refuses a caller who has none. */
    public List<Side> requireSidesIn(StoredGame game) {
        if (token == null && player == null) {
            throw Refusal.NO_TOKEN.because("send the seat's token as 'Authorization: Bearer TOKEN'");
        }
        List<Side> sides = sidesIn(game);
        if (sides.isEmpty()) {
            throw Refusal.WRONG_TOKEN.because("you hold no seat in this game");
        }
        return sides;
    }
}
