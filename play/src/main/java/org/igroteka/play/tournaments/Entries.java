package org.igroteka.play.tournaments;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.igroteka.core.spi.Quote;
import org.igroteka.play.games.GameError;
import org.igroteka.play.games.Seat;
import org.jspecify.annotations.Nullable;

/** Entering a tournament and leaving it. A request that changes nothing gives the tournament as it was. */
public final class Entries {
    /** Seeds a name with no account below every account. */
    private static final int NO_RATING = 0;

    private Entries() {}

    /** Enters an account, or brings it back after a withdrawal. */
    public static Tournament join(Tournament tournament, String account, int rating) {
        Entrant known = tournament.entrantOf(account).orElse(null);
        if (known != null) {
            if (known.presence() == Entrant.Presence.REMOVED) {
                throw TournamentError.REMOVED_BY_ORGANISER.because("only the organiser can bring you back");
            }
            return set(tournament, known.id(), Entrant.Presence.ACTIVE);
        }
        tournament.requireRoundsLeft();
        if (!tournament.desk().entriesOpen()) {
            throw TournamentError.ENTRIES_CLOSED.because("the tournament takes no more entries; ask its organiser");
        }
        return enter(tournament, account, null, rating);
    }

    /**
     * Adds people with no account: all of them, or none.
     *
     * @param taken the names that the tournament shows now
     */
    public static Tournament add(Tournament tournament, List<String> names, Collection<String> taken) {
        tournament.requireRoundsLeft();
        Set<String> seen = taken.stream().map(Entries::folded).collect(Collectors.toCollection(HashSet::new));
        Tournament next = tournament;
        for (String given : names) {
            String name = Seat.checkName(given);
            if (name == null) {
                throw GameError.BAD_NAME.because("a player's name cannot be empty");
            }
            if (!seen.add(folded(name))) {
                throw TournamentError.ENTERED_TWICE.because("two players would be called " + Quote.of(name));
            }
            next = enter(next, null, name, NO_RATING);
        }
        return next;
    }

    private static String folded(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("\\s+", " ");
    }

    private static Tournament enter(
            Tournament tournament, @Nullable String account, @Nullable String name, int rating) {
        if (tournament.entrants().size() >= Tournament.MAX_PLAYERS) {
            throw TournamentError.TOURNAMENT_FULL.because(
                    "a tournament has at most " + Tournament.MAX_PLAYERS + " players");
        }
        Tournament.Desk desk = tournament.desk();
        int round = tournament.roundsPaired();
        Entrant entrant = new Entrant(desk.entries() + 1, account, name, rating, Entrant.Presence.ACTIVE, round > 0);
        Tournament next = tournament
                .with(new Tournament.Desk(entrant.id(), desk.entriesOpen(), desk.ended()))
                .withEntrants(Stream.concat(tournament.entrants().stream(), Stream.of(entrant)));
        if (tournament.settings().system() == PairingSystem.SWISS
                || tournament.boards().stream().noneMatch(Board::isBye)) {
            return next;
        }
        // In this round robin everyone gets a bye, so the latecomer's is the round that they have missed.
        Board bye = Board.bye(round, tournament.round(round).size() + 1, entrant.id());
        return next.withBoards(Stream.concat(next.boards().stream(), Stream.of(bye)));
    }

    /** A player's own withdrawal. */
    public static Tournament withdraw(Tournament tournament, String account) {
        return tournament
                .entrantOf(account)
                .filter(Entrant::isActive)
                .map(entrant -> set(tournament, entrant.id(), Entrant.Presence.WITHDRAWN))
                .orElse(tournament);
    }

    /** Takes a player out of the coming rounds, or brings one back. Before the first round, leaving leaves no trace. */
    public static Tournament set(Tournament tournament, int id, Entrant.Presence presence) {
        Entrant entrant = tournament.entrant(id);
        if (entrant.presence() == presence) {
            return tournament;
        }
        if (presence == Entrant.Presence.ACTIVE) {
            tournament.requireRoundsLeft();
            if (entrant.account() == null && entrant.name() == null) {
                throw TournamentError.NO_SUCH_ENTRANT.because("that player's account has been deleted");
            }
        }
        Stream<Entrant> all = tournament.entrants().stream();
        return tournament.withEntrants(
                tournament.boards().isEmpty()
                        ? all.filter(other -> other.id() != id)
                        : all.map(other -> other.id() == id ? entrant.with(presence) : other));
    }

    /** Says whether new players may join by themselves. */
    public static Tournament open(Tournament tournament, boolean open) {
        Tournament.Desk desk = tournament.desk();
        return tournament.with(new Tournament.Desk(desk.entries(), open, desk.ended()));
    }
}
