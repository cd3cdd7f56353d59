package org.igroteka.play.tournaments.view;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.igroteka.play.WireType;
import org.igroteka.play.tournaments.Board;
import org.igroteka.play.tournaments.BoardResult;
import org.igroteka.play.tournaments.Entrant;
import org.igroteka.play.tournaments.Tournament;
import org.igroteka.play.tournaments.TournamentSettings;
import org.igroteka.play.tournaments.TournamentStatus;
import org.jspecify.annotations.Nullable;

/**
 * A tournament as anyone with its link sees it.
 *
 * @param revision grows with every change
 * @param organiser a name, or null if that account is deleted
 * @param organising whether the caller is the organiser
 * @param me the caller's entrant id
 */
@WireType
public record TournamentView(
        String id,
        int revision,
        TournamentSettings settings,
        TournamentStatus status,
        @Nullable String organiser,
        boolean entriesOpen,
        int plannedRounds,
        List<List<Pairing>> rounds,
        List<Standing> standings,
        boolean organising,
        @Nullable Integer me) {

    /**
     * A {@link Board} with its players' names.
     *
     * @param ruled whether the result is the organiser's
     */
    public record Pairing(
            int board,
            String first,
            @Nullable String second,
            int firstId,
            @Nullable Integer secondId,
            @Nullable String game,
            @Nullable BoardResult result,
            boolean ruled) {}

    public static TournamentView of(Tournament tournament, EntrantNames names, @Nullable String caller) {
        String organiser = tournament.organiser();
        long gamesEnded = tournament.boards().stream()
                .filter(board -> board.played() != null)
                .count();
        return new TournamentView(
                tournament.id(),
                tournament.version() + (int) gamesEnded,
                tournament.settings(),
                tournament.status(),
                organiser == null ? null : names.accounts().get(organiser),
                tournament.desk().entriesOpen() && tournament.hasRoundsLeft(),
                tournament.desk().ended() ? tournament.roundsPaired() : tournament.plannedRounds(),
                rounds(tournament, names),
                Standing.of(tournament, names),
                organiser != null && organiser.equals(caller),
                Optional.ofNullable(caller)
                        .flatMap(tournament::entrantOf)
                        .map(Entrant::id)
                        .orElse(null));
    }

    private static List<List<Pairing>> rounds(Tournament tournament, EntrantNames names) {
        Map<Integer, String> called = new HashMap<>();
        tournament.entrants().forEach(entrant -> called.put(entrant.id(), names.of(entrant)));
        List<List<Pairing>> rounds = new ArrayList<>();
        for (Board board : tournament.boards()) {
            if (board.round() > rounds.size()) {
                rounds.add(new ArrayList<>());
            }
            rounds.get(board.round() - 1)
                    .add(new Pairing(
                            board.number(),
                            Objects.requireNonNull(called.get(board.first())),
                            called.get(board.second()),
                            board.first(),
                            board.second(),
                            board.game(),
                            board.result(),
                            board.ruling() != null));
        }
        return rounds;
    }
}
