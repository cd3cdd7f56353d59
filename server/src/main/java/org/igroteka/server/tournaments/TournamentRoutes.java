package org.igroteka.server.tournaments;

import java.time.Duration;
import java.util.List;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.ratings.Rating;
import org.igroteka.play.tournaments.Entries;
import org.igroteka.play.tournaments.NewTournament;
import org.igroteka.play.tournaments.Tournament;
import org.igroteka.play.tournaments.TournamentSettings;
import org.igroteka.play.tournaments.view.TournamentView;
import org.igroteka.server.accounts.Account;
import org.igroteka.server.accounts.Accounts;
import org.igroteka.server.base.RateLimiter;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.base.Secrets;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;
import org.igroteka.server.ratings.Ratings;

/** Making, finding and reading tournaments, and what a player does in one. */
public final class TournamentRoutes implements RouteGroup {
    private static final int MINUTES_SAVED = 5;

    private final Catalogue catalogue;
    private final TournamentService tournaments;
    private final Accounts accounts;
    private final Ratings ratings;
    private final RateLimiter newTournaments;

    public TournamentRoutes(
            Catalogue catalogue, TournamentService tournaments, Accounts accounts, Ratings ratings, int perMinute) {
        this.catalogue = catalogue;
        this.tournaments = tournaments;
        this.accounts = accounts;
        this.ratings = ratings;
        this.newTournaments = new RateLimiter(perMinute, Duration.ofMinutes(1), MINUTES_SAVED);
    }

    @Override
    public void register(Api api) {
        api.post("/api/tournaments", this::create);
        api.get("/api/tournaments", this::list);
        api.get("/api/tournaments/{id}", this::read);
        api.post("/api/tournaments/{id}/join", this::join);
        api.post("/api/tournaments/{id}/withdraw", this::withdraw);
        api.get(
                "/internal/tournaments/{id}/revision",
                request -> new TournamentRevision(tournaments.store().revision(request.path("id"))));
    }

    private CreatedTournament create(Request request) {
        Account organiser = accounts.require(request);
        TournamentSettings settings = request.body(NewTournament.class).checked(catalogue);
        newTournaments.take(request.client(), Refusal.RATE_LIMITED, "you are starting too many tournaments");
        String id = Secrets.newId();
        tournaments.store().insert(Tournament.begin(id, organiser.id(), System.currentTimeMillis(), settings));
        request.replyCreated("/api/tournaments/" + id);
        return new CreatedTournament(id);
    }

    private TournamentList list(Request request) {
        String caller = tournaments.caller(request);
        return tournaments.store().database().read(handle -> TournamentList.read(handle, caller));
    }

    private TournamentView read(Request request) {
        Tournament tournament = tournaments.store().get(request.path("id"));
        // A board is far less work than an action, and a hall shares one address.
        request.chargeForActions(tournament.boards().size() / 25);
        return tournaments.view(tournament, tournaments.caller(request));
    }

    private TournamentView join(Request request) {
        String account = accounts.require(request).id();
        return tournaments.view(
                tournaments.update(request.path("id"), tournament -> {
                    String game = catalogue
                            .ruleset(tournament.settings().ruleset())
                            .game()
                            .id();
                    Rating rating =
                            ratings.of(List.of(account)).getOrDefault(new Ratings.Key(account, game), Rating.START);
                    return Entries.join(tournament, account, (int) Math.round(rating.rating()));
                }),
                account);
    }

    private TournamentView withdraw(Request request) {
        String account = accounts.require(request).id();
        return tournaments.view(
                tournaments.update(request.path("id"), tournament -> Entries.withdraw(tournament, account)), account);
    }
}
