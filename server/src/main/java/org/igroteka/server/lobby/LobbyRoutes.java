package org.igroteka.server.lobby;

import java.time.Duration;
import java.util.Objects;
import org.igroteka.play.games.Event;
import org.igroteka.play.games.NewGame;
import org.igroteka.play.games.Opponent;
import org.igroteka.server.base.RateLimiter;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.computer.EnginePool;
import org.igroteka.server.games.Caller;
import org.igroteka.server.games.GameReplies;
import org.igroteka.server.games.GameReply;
import org.igroteka.server.http.Addresses;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;
import org.igroteka.server.players.Players;
import org.jspecify.annotations.Nullable;

/** The lobby over HTTP, with the quotas on new games. */
public final class LobbyRoutes implements RouteGroup {
    private static final int MINUTES_SAVED = 5;

    private final Lobby lobby;
    private final Players players;
    private final EnginePool engines;
    private final GameReplies replies;
    private final Addresses addresses;
    private final RateLimiter newGames;

    record Decline(Event.DeclineChallenge.@Nullable Cause reason) {}

    public LobbyRoutes(
            Lobby lobby,
            Players players,
            EnginePool engines,
            GameReplies replies,
            Addresses addresses,
            int gamesPerMinute) {
        this.lobby = lobby;
        this.players = players;
        this.engines = engines;
        this.replies = replies;
        this.addresses = addresses;
        this.newGames = new RateLimiter(gamesPerMinute, Duration.ofMinutes(1), MINUTES_SAVED);
    }

    @Override
    public void register(Api api) {
        api.post("/api/games", this::create);
        api.post("/api/games/{id}/join", this::join);
        api.post("/api/games/{id}/invitation", this::invitation);
        api.post("/api/games/{id}/decline", this::decline);
    }

    private CreatedGame create(Request request) {
        NewGame wanted = request.body(NewGame.class);
        newGames.take(request.client(), Refusal.RATE_LIMITED, "you are starting too many games");
        if (wanted.opponent() == Opponent.COMPUTER) {
            engines.requireTimeLeft(request.client());
        }
        CreatedGame created = lobby.create(wanted, Caller.of(request, players), request.client(), () -> site(request));
        request.replyCreated("/api/games/" + created.id());
        return created;
    }

    private String site(Request request) {
        return addresses.publicUrl(request.port()).orElseGet(() -> addresses.localUrl(request.port()));
    }

    private GameReply decline(Request request) {
        Event.DeclineChallenge.Cause cause =
                Objects.requireNonNullElse(request.body(Decline.class).reason(), Event.DeclineChallenge.Cause.UNSTATED);
        return replies.game(
                lobby.decline(request.path("id"), cause, Caller.of(request, players)), request.count("since"));
    }

    private Joined join(Request request) {
        return lobby.join(
                request.path("id"),
                request.body(JoinRequest.class),
                Caller.of(request, players),
                request.header("Idempotency-Key"));
    }

    private Invitation invitation(Request request) {
        return lobby.invitation(
                request.path("id"), request.body(JoinRequest.class).invite(), Caller.of(request, players));
    }
}
