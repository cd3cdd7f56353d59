package org.igroteka.server.tournaments;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.igroteka.play.WireType;
import org.igroteka.play.tournaments.BoardResult;
import org.igroteka.play.tournaments.Entrant;
import org.igroteka.play.tournaments.Entries;
import org.igroteka.play.tournaments.Rulings;
import org.igroteka.play.tournaments.Tournament;
import org.igroteka.play.tournaments.TournamentError;
import org.igroteka.play.tournaments.pairing.NextRound;
import org.igroteka.play.tournaments.view.EntrantNames;
import org.igroteka.play.tournaments.view.TournamentView;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;
import org.jspecify.annotations.Nullable;

/** What only a tournament's organiser does. Each request is safe to repeat, and answers with the tournament. */
public record OrganiserRoutes(TournamentService tournaments) implements RouteGroup {
    private static final String BASE = "/api/tournaments/{id}";

    /** Pairs the next round, or the one of this number unless it has been paired. */
    @WireType
    public record RoundRequest(@Nullable Integer round) {}

    /** Adds people with no account. */
    @WireType
    public record NamesRequest(List<String> names) {}

    /** Takes an entrant out of the coming rounds, or brings one back. */
    @WireType
    public record PresenceRequest(int id, Entrant.Presence presence) {}

    /** Opens or closes entries. */
    @WireType
    public record EntriesRequest(boolean open) {}

    /** Enters a result, or corrects the one that it replaces. */
    @WireType
    public record ResultRequest(
            int round,
            int board,
            BoardResult result,
            @Nullable BoardResult replaces) {}

    /** Forfeits the games of a round that have not begun. */
    @WireType
    public record NoShowsRequest(int round) {}

    @Override
    public void register(Api api) {
        api.post(BASE + "/rounds", this::pair);
        api.post(BASE + "/names", request -> direct(request, NamesRequest.class, this::addNames));
        api.post(
                BASE + "/presence",
                request -> direct(
                        request, PresenceRequest.class, (now, body) -> Entries.set(now, body.id(), body.presence())));
        api.post(
                BASE + "/entries",
                request -> direct(request, EntriesRequest.class, (now, body) -> Entries.open(now, body.open())));
        api.post(BASE + "/results", request -> direct(request, ResultRequest.class, OrganiserRoutes::enterResult));
        api.post(BASE + "/no-shows", request -> direct(request, NoShowsRequest.class, this::forfeitNoShows));
        api.post(BASE + "/end", request -> direct(request, Tournament::end));
        api.delete(BASE, this::delete);
    }

    private TournamentView pair(Request request) {
        TournamentView paired = direct(
                request,
                RoundRequest.class,
                (now, body) -> NextRound.pair(tournaments.withoutBanned(now), body.round()));
        // A game is charged as a request, so that a script cannot fill the database through rounds.
        request.chargeForActions(
                50 * paired.rounds().get(paired.rounds().size() - 1).size());
        request.replyCreated("/api/tournaments/" + paired.id());
        return paired;
    }

    private Tournament addNames(Tournament tournament, NamesRequest body) {
        EntrantNames names = tournaments.names(tournament);
        return Entries.add(
                tournament,
                body.names(),
                tournament.entrants().stream().map(names::of).toList());
    }

    private static Tournament enterResult(Tournament tournament, ResultRequest body) {
        return Rulings.enter(tournament, body.round(), body.board(), body.result(), body.replaces());
    }

    private Tournament forfeitNoShows(Tournament tournament, NoShowsRequest body) {
        return Rulings.forfeitNoShows(tournaments.withoutBanned(tournament), body.round(), tournaments::awaitedAtStart);
    }

    private Api.Text delete(Request request) {
        String id = request.path("id");
        tournaments.store().get(id).requireOrganiser(tournaments.caller(request));
        if (!tournaments.store().deleteUnbegun(id)) {
            throw TournamentError.TOURNAMENT_BEGUN.because("a tournament that has begun can be ended, but not deleted");
        }
        return Api.Text.NOTHING;
    }

    private <T> TournamentView direct(Request request, Class<T> type, BiFunction<Tournament, T, Tournament> decision) {
        T body = request.body(type);
        return direct(request, tournament -> decision.apply(tournament, body));
    }

    private TournamentView direct(Request request, UnaryOperator<Tournament> decision) {
        String caller = tournaments.caller(request);
        return tournaments.view(tournaments.direct(request.path("id"), caller, decision), caller);
    }
}
