package org.igroteka.server.lobby;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.games.Event;
import org.igroteka.play.games.GameError;
import org.igroteka.play.games.GameStatus;
import org.igroteka.play.games.Holder;
import org.igroteka.play.games.NewGame;
import org.igroteka.play.games.Opponent;
import org.igroteka.play.games.Seat;
import org.igroteka.play.games.Setup;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.games.commands.Referee;
import org.igroteka.server.accounts.Account;
import org.igroteka.server.accounts.Accounts;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.base.Secrets;
import org.igroteka.server.games.AccountNames;
import org.igroteka.server.games.Caller;
import org.igroteka.server.games.GameService;
import org.igroteka.server.games.Invites;
import org.igroteka.server.ratings.RatingError;
import org.jspecify.annotations.Nullable;

/** How games are made, joined and declined. */
public final class Lobby {
    private final Catalogue catalogue;
    private final GameService games;
    private final Accounts accounts;
    private final AccountNames names;
    private final List<ChallengeCheck> checks = new CopyOnWriteArrayList<>();

    /** Refuses a challenge by throwing. A challenger who showed no key has no key hash. */
    public interface ChallengeCheck {
        void check(@Nullable String challengerKeyHash, Account challenged);
    }

    public Lobby(Catalogue catalogue, GameService games, Accounts accounts, AccountNames names) {
        this.catalogue = catalogue;
        this.games = games;
        this.accounts = accounts;
        this.names = names;
    }

    public void onChallenge(ChallengeCheck check) {
        checks.add(check);
    }

    /** Makes a game. {@code site} is where an invitation's link leads. */
    CreatedGame create(NewGame request, Caller caller, String client, Supplier<String> site) {
        String id = Secrets.newId();
        String token = caller.seatToken(Secrets.newSecret());
        String invite = Invites.make(caller, token, id);
        Side side = request.creatorSide(ThreadLocalRandom.current().nextBoolean());
        Holder holder = caller.holderWith(token);
        Setup setup = (caller.isSignedIn() ? request.withoutName() : request)
                .toSetup(catalogue, side, holder, Secrets.hash(invite));
        requireAccountIfRated(setup, caller);
        if (request.challenge() != null) {
            Account challenged = accounts.byName(request.challenge()).orElseThrow(RatingError::unknownPlayer);
            if (caller.owns(challenged.id())) {
                throw GameError.BAD_CHALLENGE.because("you cannot challenge yourself");
            }
            checks.forEach(check -> check.check(holder.playerHash(), challenged));
            setup = setup.challenging(challenged.id());
        }
        games.create(id, setup, client);
        return setup.opponent() == Opponent.FRIEND
                ? new CreatedGame(id, token, side, invite, site.get() + "/join/" + id + "#" + invite)
                : new CreatedGame(id, token, side, null, null);
    }

    private static void requireAccountIfRated(Setup setup, Caller caller) {
        if (setup.rated() && !caller.isSignedIn()) {
            throw Refusal.NO_ACCOUNT.because("a rated game is between two accounts; sign in first");
        }
    }

    /** Takes the empty seat. A retry with the same idempotency key or player key gets the same answer. */
    Joined join(String id, JoinRequest request, Caller caller, @Nullable String idempotencyKey) {
        String retryKey = caller.playerKey().orElse(idempotencyKey);
        String token = caller.seatToken(
                retryKey == null
                        ? Secrets.newSecret()
                        : Secrets.derive("token", id, Objects.requireNonNullElse(request.invite(), ""), retryKey));
        StoredGame joined = games.update(id, null, game -> {
            Invites.require(game, request.invite(), caller);
            Seat host = game.setup().host();
            if (game.status() == GameStatus.WAITING && (caller.holds(host) || caller.owns(host.keyHash()))) {
                throw Refusal.OWN_INVITE.because("this is your own game; send the link to a friend");
            }
            requireAccountIfRated(game.setup(), caller);
            // An account's name is looked up, so that no log keeps it.
            return Referee.join(game, caller.holderWith(token), caller.isSignedIn() ? null : request.name());
        });
        return new Joined(token, joined.setup().invitedSide());
    }

    StoredGame decline(String id, Event.DeclineChallenge.Cause cause, Caller caller) {
        return games.update(id, null, game -> {
            Invites.requireChallenged(game, caller);
            return Referee.declineChallenge(game, cause);
        });
    }

    Invitation invitation(String id, @Nullable String invite, Caller caller) {
        StoredGame game = games.get(id);
        Invitation.Status status = status(game, caller);
        if (status != Invitation.Status.MINE) {
            Invites.require(game, invite, caller);
        }
        Setup setup = game.setup();
        Seat host = setup.host();
        return new Invitation(
                status,
                setup.ruleset(),
                setup.invitedSide(),
                names.inGames(List.of(game)).of(host.keyHash(), host.name()),
                setup.clock(),
                setup.start(),
                setup.rated(),
                setup.challenged() != null);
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
}
