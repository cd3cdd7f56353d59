package org.igroteka.server.game;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.server.base.Json;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.base.Secrets;
import org.igroteka.server.store.GameStore;
import org.jspecify.annotations.Nullable;

/** How games are made, joined, listed and deleted. */
public final class Lobby {
    private final Catalogue catalogue;
    private final GameStore store;
    private final GameService games;

    /** A new game and its creator's secrets. */
    public record Created(
            String id,
            String token,
            Side side,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String invite) {}

    /** A request for the empty seat. */
    public record Application(
            @Nullable String invite, @Nullable String name) {}

    /** The seat that was taken. */
    public record Joined(String token, Side side) {}

    /** A game that anyone may join. */
    public record Challenge(String id, Setup setup, long createdAt) {}

    public Lobby(Catalogue catalogue, GameStore store, GameService games) {
        this.catalogue = catalogue;
        this.store = store;
        this.games = games;
    }

    public Created create(NewGame request, Credentials caller, String client) {
        String id = Secrets.newId();
        String token = Secrets.newSecret();
        String invite = inviteFrom(Objects.requireNonNullElse(caller.playerKey(), token), id);
        Side side = request.chooseSide();
        Setup setup = request.toSetup(catalogue, side, Holder.of(token, caller), invite);
        games.create(id, setup, client);
        return new Created(id, token, side, setup.opponent() == Opponent.FRIEND ? invite : null);
    }

    /** Only its hash is stored, so the invite is made from the creator's own secret, which can make it again. */
    private static String inviteFrom(String secret, String id) {
        return Secrets.derive("invite", id, secret);
    }

    /** The invite, for the creator of a game that still waits. */
    public static Optional<String> inviteFor(StoredGame game, Credentials caller) {
        return Stream.concat(Stream.ofNullable(caller.playerKey()), Stream.ofNullable(caller.token()))
                .filter(secret -> game.status() == StoredGame.Status.WAITING)
                .map(secret -> inviteFrom(secret, game.id()))
                .filter(game.setup()::isInvite)
                .findFirst();
    }

    /** Takes the empty seat. A retry with the same idempotency key or player key gets the same answer. */
    public Joined join(String id, Application application, Credentials caller, @Nullable String idempotencyKey) {
        String retryKey = caller.playerKey() == null ? idempotencyKey : caller.playerKey();
        String token = retryKey == null
                ? Secrets.newSecret()
                : Secrets.derive("token", id, Objects.requireNonNullElse(application.invite(), ""), retryKey);
        Holder holder = Holder.of(token, caller);
        StoredGame joined = games.update(id, null, game -> {
            requireInvited(game, application.invite());
            Side side = game.setup().invitedSide();
            if (holder.equals(game.seats().get(side).holder())) {
                return Optional.empty();
            }
            if (!game.hasEmptySeat()) {
                throw Refusal.SEAT_TAKEN.because("another player has taken the seat");
            }
            Referee.requireNotOver(game);
            if (game.setup().isHostedBy(caller)) {
                throw Refusal.OWN_INVITE.because("this is your own game; send the link to a friend");
            }
            return Optional.of(new Event.Join(side, Seat.checkName(application.name()), holder));
        });
        return new Joined(token, joined.setup().invitedSide());
    }

    public static void requireInvited(StoredGame game, @Nullable String invite) {
        Setup setup = game.setup();
        if (!setup.open() && (invite == null || !setup.isInvite(invite))) {
            throw Refusal.WRONG_INVITE.because("that is not this game's invite");
        }
    }

    public List<StoredGame> gamesOf(Credentials caller, int offset, int limit) {
        return store.ownedBy(caller.player(), offset, limit).stream()
                .flatMap(id -> games.find(id).stream())
                .toList();
    }

    public List<Challenge> challenges(int limit) {
        return store.challenges(limit).stream()
                .map(head -> new Challenge(head.id(), Json.read(head.setup(), Setup.class), head.createdAt()))
                .toList();
    }

    /** Takes a game off the caller's list. A friend keeps it on theirs. */
    public void delete(String id, Credentials caller) {
        StoredGame ended = games.update(id, null, game -> {
            game.requireSide(caller);
            if (game.status() == StoredGame.Status.WAITING) {
                // Ending it first settles the race with a friend who is just joining.
                return Referee.abort(game, caller);
            }
            if (game.isLiveBetweenFriends()) {
                throw Refusal.GAME_LIVE.because("finish or resign the game first");
            }
            return Optional.empty();
        });
        Holder holder = Objects.requireNonNull(
                ended.seats().get(ended.requireSide(caller)).holder());
        store.disown(id, holder.owner());
        games.find(id);
    }
}
