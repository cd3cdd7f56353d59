package org.igroteka.server.routes;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.igroteka.core.Side;
import org.igroteka.server.Services;
import org.igroteka.server.base.Allowance;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.game.Credentials;
import org.igroteka.server.game.Lobby;
import org.igroteka.server.game.NewGame;
import org.igroteka.server.game.Opponent;
import org.igroteka.server.game.Setup;
import org.igroteka.server.game.StoredGame;
import org.igroteka.server.game.TimeControl;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;
import org.jspecify.annotations.Nullable;

/** Making a game, and finding someone to play it with. */
public final class LobbyRoutes implements RouteGroup {
    private static final int MINUTES_SAVED = 5;
    private static final int CHALLENGES_READ = 200;
    private static final int CHALLENGES_SHOWN = 50;
    /** How long a challenge stays listed without its host. */
    private static final Duration FRESH = Duration.ofHours(1);

    private final Services services;
    private final Allowance newGames;

    private enum Standing {
        OPEN,
        TAKEN,
        CANCELLED,
        MINE
    }

    private record Invitation(
            Standing status,
            String ruleset,
            Side side,
            @Nullable String host,
            @Nullable TimeControl clock) {}

    private record Challenge(
            String id,
            String ruleset,
            Side side,
            @Nullable String host,
            @Nullable TimeControl clock,
            long createdAt,
            boolean mine) {}

    private record Challenges(List<Challenge> challenges) {}

    public LobbyRoutes(Services services) {
        this.services = services;
        this.newGames = new Allowance(services.quotas().gamesPerMinute(), Duration.ofMinutes(1), MINUTES_SAVED);
    }

    @Override
    public void register(Api api) {
        api.post("/api/games", this::create);
        api.post(
                "/api/games/{id}/join",
                request -> services.lobby()
                        .join(
                                request.path("id"),
                                request.body(Lobby.Application.class),
                                request.credentials(),
                                request.header("Idempotency-Key")));
        api.post("/internal/games/{id}/invitation", this::invitation);
        api.get("/internal/challenges", request -> challenges(request.credentials()));
    }

    private Lobby.Created create(Request request) {
        NewGame wanted = request.body(NewGame.class);
        newGames.take(request.client(), Refusal.RATE_LIMITED, "you are starting too many games");
        if (wanted.opponent() == Opponent.COMPUTER) {
            services.engines().requireTimeLeft(request.client());
        }
        Lobby.Created created = services.lobby().create(wanted, request.credentials(), request.client());
        request.replyCreated("/api/games/" + created.id());
        return created;
    }

    private Invitation invitation(Request request) {
        StoredGame game = services.games().get(request.path("id"));
        Standing standing = standing(game, request.credentials());
        if (standing != Standing.MINE) {
            Lobby.requireInvited(game, request.body(Lobby.Application.class).invite());
        }
        Setup setup = game.setup();
        return new Invitation(
                standing, setup.ruleset(), setup.invitedSide(), setup.host().name(), setup.clock());
    }

    private static Standing standing(StoredGame game, Credentials caller) {
        if (!game.sidesOf(caller).isEmpty()) {
            return Standing.MINE;
        }
        if (!game.hasEmptySeat()) {
            return Standing.TAKEN;
        }
        return game.status() == StoredGame.Status.WAITING ? Standing.OPEN : Standing.CANCELLED;
    }

    private Challenges challenges(Credentials caller) {
        List<Lobby.Challenge> open = services.lobby().challenges(CHALLENGES_READ);
        Set<String> attended =
                services.rooms().attended(open.stream().map(Lobby.Challenge::id).toList());
        long freshSince = System.currentTimeMillis() - FRESH.toMillis();
        return new Challenges(open.stream()
                .filter(challenge -> challenge.createdAt() > freshSince || attended.contains(challenge.id()))
                .limit(CHALLENGES_SHOWN)
                .map(challenge -> shown(challenge, caller))
                .toList());
    }

    private static Challenge shown(Lobby.Challenge challenge, Credentials caller) {
        Setup setup = challenge.setup();
        return new Challenge(
                challenge.id(),
                setup.ruleset(),
                setup.invitedSide(),
                setup.host().name(),
                setup.clock(),
                challenge.createdAt(),
                setup.isHostedBy(caller));
    }
}
