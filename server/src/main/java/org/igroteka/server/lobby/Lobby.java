package org.igroteka.server.lobby;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.games.GameStatus;
import org.igroteka.play.games.NewGame;
import org.igroteka.play.games.Opponent;
import org.igroteka.play.games.Setup;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.games.commands.Referee;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.base.Secrets;
import org.igroteka.server.games.Caller;
import org.igroteka.server.games.GameIndex;
import org.igroteka.server.games.GameService;
import org.igroteka.server.games.Invites;
import org.igroteka.server.live.Rooms;
import org.jspecify.annotations.Nullable;

/** How games are made, found and joined. */
public record Lobby(Catalogue catalogue, GameIndex index, GameService games, Rooms rooms) {
    private static final int CHALLENGES_READ = 200;
    private static final int CHALLENGES_SHOWN = 50;
    /** How long a challenge stays listed without its host. */
    private static final Duration FRESH = Duration.ofHours(1);

    CreatedGame create(NewGame request, Caller caller, String client) {
        String id = Secrets.newId();
        String token = Secrets.newSecret();
        String invite = Invites.make(caller.playerKey().orElse(token), id);
        Side side = request.creatorSide(ThreadLocalRandom.current().nextBoolean());
        Setup setup = request.toSetup(catalogue, side, caller.holderWith(token), Secrets.hash(invite));
        games.create(id, setup, client);
        return new CreatedGame(id, token, side, setup.opponent() == Opponent.FRIEND ? invite : null);
    }

    /** Takes the empty seat. A retry with the same idempotency key or player key gets the same answer. */
    Joined join(String id, JoinRequest request, Caller caller, @Nullable String idempotencyKey) {
        String retryKey = caller.playerKey().orElse(idempotencyKey);
        String token = retryKey == null
                ? Secrets.newSecret()
                : Secrets.derive("token", id, Objects.requireNonNullElse(request.invite(), ""), retryKey);
        StoredGame joined = games.update(id, null, game -> {
            Invites.require(game, request.invite());
            if (game.status() == GameStatus.WAITING && caller.holds(game.setup().host())) {
                throw Refusal.OWN_INVITE.because("this is your own game; send the link to a friend");
            }
            return Referee.join(game, caller.holderWith(token), request.name());
        });
        return new Joined(token, joined.setup().invitedSide());
    }

    Invitation invitation(String id, @Nullable String invite, Caller caller) {
        StoredGame game = games.get(id);
        Invitation.Status status = status(game, caller);
        if (status != Invitation.Status.MINE) {
            Invites.require(game, invite);
        }
        Setup setup = game.setup();
        return new Invitation(
                status, setup.ruleset(), setup.invitedSide(), setup.host().name(), setup.clock());
    }

    private static Invitation.Status status(StoredGame game, Caller caller) {
        if (!caller.sidesIn(game).isEmpty()) {
            return Invitation.Status.MINE;
        }
        if (!game.hasEmptySeat()) {
            return Invitation.Status.TAKEN;
        }
        return game.status() == GameStatus.WAITING ? Invitation.Status.OPEN : Invitation.Status.CANCELLED;
    }

    Challenges challenges(Caller caller) {
        List<GameIndex.OpenGame> open = index.challenges(CHALLENGES_READ);
        Set<String> attended =
                rooms.attended(open.stream().map(GameIndex.OpenGame::id).toList());
        long freshSince = System.currentTimeMillis() - FRESH.toMillis();
        List<String> shown = open.stream()
                .filter(game -> game.createdAt() > freshSince || attended.contains(game.id()))
                .limit(CHALLENGES_SHOWN)
                .map(GameIndex.OpenGame::id)
                .toList();
        return new Challenges(games.findAll(shown, damaged -> {}).stream()
                .map(game -> challenge(game, attended.contains(game.id()), caller))
                .toList());
    }

    private static Challenge challenge(StoredGame game, boolean hostPresent, Caller caller) {
        Setup setup = game.setup();
        return new Challenge(
                game.id(),
                setup.ruleset(),
                setup.invitedSide(),
                setup.host().name(),
                hostPresent,
                setup.clock(),
                game.createdAt(),
                caller.holds(setup.host()));
    }
}
