package org.igroteka.server.tournaments;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.igroteka.core.Side;
import org.igroteka.play.games.BySide;
import org.igroteka.play.games.Pairing;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.games.commands.Referee;
import org.igroteka.play.tournaments.Board;
import org.igroteka.play.tournaments.Entrant;
import org.igroteka.play.tournaments.Entries;
import org.igroteka.play.tournaments.Tournament;
import org.igroteka.play.tournaments.TournamentSettings;
import org.igroteka.play.tournaments.pairing.NextRound;
import org.igroteka.play.tournaments.view.EntrantNames;
import org.igroteka.play.tournaments.view.TournamentView;
import org.igroteka.server.accounts.Account;
import org.igroteka.server.accounts.Accounts;
import org.igroteka.server.games.GameService;
import org.igroteka.server.http.Request;
import org.igroteka.server.players.Players;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Reads a tournament, lets {@code play} decide, and commits. Of two changes to one version the database takes one. */
public final class TournamentService {
    private final TournamentStore store;
    private final GameService games;
    private final Accounts accounts;
    /** A hall that joins all at once then queues on this node, where it would otherwise race and try again. */
    private final LoadingCache<String, Object> queues =
            Caffeine.newBuilder().weakValues().build(id -> new Object());

    public TournamentService(TournamentStore store, GameService games, Accounts accounts) {
        this.store = store;
        this.games = games;
        this.accounts = accounts;
    }

    TournamentStore store() {
        return store;
    }

    /** Commits what a decision gives, together with the games of any new boards. It may be asked more than once. */
    Tournament update(String id, UnaryOperator<Tournament> decision) {
        synchronized (queues.get(id)) {
            while (true) {
                Tournament before = store.get(id);
                Tournament after = decision.apply(before);
                if (after.equals(before)) {
                    return before;
                }
                if (store.save(before, after, (transaction, board) -> startGame(transaction, after, board))) {
                    return store.get(id);
                }
            }
        }
    }

    private Board startGame(Handle transaction, Tournament tournament, Board board) {
        if (!NextRound.needsGame(tournament, board)) {
            return board;
        }
        TournamentSettings settings = tournament.settings();
        BySide<String> players = BySide.of(side ->
                Objects.requireNonNull(tournament.entrant(board.player(side)).account()));
        return board.withGame(games.start(
                transaction,
                new Pairing(settings.ruleset(), players, settings.clock(), settings.rated(), tournament.id())));
    }

    /**
     * An {@link #update} by the organiser, which then calls off any game that a ruling has overtaken. If a crash comes
     * between the two, the retry or the organiser's next request does that.
     */
    Tournament direct(String id, @Nullable String caller, UnaryOperator<Tournament> decision) {
        Tournament changed = update(id, tournament -> {
            tournament.requireOrganiser(caller);
            return decision.apply(tournament);
        });
        List<String> overtaken = changed.boards().stream()
                .filter(board -> board.ruling() != null && board.played() == null)
                .flatMap(board -> Stream.ofNullable(board.game()))
                .toList();
        games.findAll(overtaken, damaged -> {}).forEach(game -> games.update(game.id(), null, Referee::callOff));
        return overtaken.isEmpty() ? changed : store.get(id);
    }

    /** The tournament without the accounts that can no longer play, which would hold up the round. */
    Tournament withoutBanned(Tournament tournament) {
        String sql = """
                SELECT e.id FROM tournament_entrants e LEFT JOIN accounts a ON a.id = e.account
                WHERE e.tournament = ? AND e.account IS NOT NULL AND (a.id IS NULL OR a.banned OR a.deleted)""";
        Set<Integer> gone = store.database()
                .read(handle ->
                        handle.select(sql, tournament.id()).mapTo(Integer.class).set());
        Tournament next = tournament;
        for (Entrant entrant : tournament.entrants()) {
            next = gone.contains(entrant.id()) ? Entries.set(next, entrant.id(), Entrant.Presence.REMOVED) : next;
        }
        return next;
    }

    /** The side that is to move in a game in which the two have not both moved. */
    Optional<Side> awaitedAtStart(String game) {
        return games.findAll(List.of(game), damaged -> {}).stream()
                .filter(StoredGame::hasNotBegun)
                .map(StoredGame::mover)
                .findFirst();
    }

    EntrantNames names(Tournament tournament) {
        Collection<Account> found = accounts.byIds(Stream.concat(
                                Stream.of(tournament.organiser()),
                                tournament.entrants().stream().map(Entrant::account))
                        .filter(Objects::nonNull)
                        .collect(Collectors.toSet()))
                .values();
        return new EntrantNames(
                found.stream().collect(Collectors.toMap(Account::id, Account::name)),
                found.stream().filter(Account::bot).map(Account::id).collect(Collectors.toSet()));
    }

    TournamentView view(Tournament tournament, @Nullable String caller) {
        return TournamentView.of(tournament, names(tournament), caller);
    }

    /** The id of the caller's account, or null for a guest. */
    @Nullable
    String caller(Request request) {
        String key = request.header(Players.HEADER);
        return key == null
                ? null
                : accounts.of(accounts.players().of(key)).map(Account::id).orElse(null);
    }
}
