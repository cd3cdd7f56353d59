package org.igroteka.play.tournaments.pairing;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.igroteka.play.tournaments.Entrant;
import org.igroteka.play.tournaments.Tournament;
import org.igroteka.play.tournaments.TournamentError;

/** Pairs equal scores as nearly as it can, but never so that a later round could not be paired. */
final class Swiss {
    /**
     * With this many players for each round, everyone always has half of the field left to meet, and half of those who
     * need the other side. A pairing then exists whatever came before, so there is no need to look ahead.
     */
    private static final int PLENTY_A_ROUND = 4;

    private static final int ATTEMPTS = 6;

    private final Field field;
    private final SwissCosts costs;

    private Swiss(Tournament tournament) {
        List<Entrant> active =
                tournament.entrants().stream().filter(Entrant::isActive).toList();
        field = Field.of(active, tournament.boards());
        costs = new SwissCosts(field, active.size(), tournament.points());
    }

    static List<Meeting> pair(Tournament tournament) {
        return new Swiss(tournament).pair(tournament.plannedRounds(), tournament.roundsPaired());
    }

    /** Plans for all the rounds that are left or, where too few players remain for that, for as many as it can. */
    private List<Meeting> pair(int planned, int paired) {
        int horizon =
                field.size() >= PLENTY_A_ROUND * planned ? 1 : Math.min(planned - paired, field.fewestOpponentsLeft());
        for (int rounds = horizon; rounds > 0; rounds--) {
            for (boolean keepSides : List.of(true, false)) {
                Lookahead lookahead = new Lookahead(rounds, keepSides);
                Optional<List<Pair>> safe = lookahead.firstRound(field);
                if (safe.isPresent()) {
                    return best(lookahead).orElse(safe.get()).stream()
                            .sorted(costs.boardOrder())
                            .map(field::meeting)
                            .toList();
                }
            }
        }
        throw TournamentError.NO_PAIRING_LEFT.because(
                "another round would need a second meeting or a second bye; add players or end the tournament");
    }

    /** The cheapest pairing that leaves a way on. Each that does not gives up its lowest board. */
    private Optional<List<Pair>> best(Lookahead lookahead) {
        List<Pair> allowed = field.allowed(lookahead.keepSides());
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            List<Pair> round = Matchings.cheapestOfAll(field.size(), allowed, costs::of);
            if (lookahead.allows(field, round)) {
                return Optional.of(round);
            }
            allowed.remove(Collections.max(round, costs.boardOrder()));
            if (Matchings.anyOfAll(field.size(), allowed).isEmpty()) {
                break;
            }
        }
        return Optional.empty();
    }
}
