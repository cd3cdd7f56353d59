package org.igroteka.play.tournaments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.igroteka.play.tournaments.TestTournament.add;
import static org.igroteka.play.tournaments.TestTournament.assertRefused;
import static org.igroteka.play.tournaments.TestTournament.describe;
import static org.igroteka.play.tournaments.TestTournament.playOut;
import static org.igroteka.play.tournaments.TestTournament.playRound;
import static org.igroteka.play.tournaments.TestTournament.roundRobin;
import static org.igroteka.play.tournaments.TestTournament.swiss;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.Side;
import org.igroteka.play.tournaments.pairing.NextRound;
import org.junit.jupiter.api.Test;

class TournamentTest {
    @Test
    void aSwissPairsTheTopHalfWithTheBottomAndThenEqualScores() {
        Tournament played = playOut(swiss(8, 3), TestTournament::lowerIdWins);
        assertThat(describe(played, 1)).isEqualTo("1-5 6-2 3-7 8-4");
        assertThat(played.round(2)).allMatch(board -> (board.first() <= 4) == (board.second() <= 4));
        assertThat(played.points().values()).containsExactlyInAnyOrder(3.0, 2.0, 2.0, 2.0, 1.0, 1.0, 1.0, 0.0);
    }

    @Test
    void ratingsSeedTheFirstRoundAndTheLowestGetsTheBye() {
        Tournament entered = swiss(0, 1);
        for (int rating : List.of(1400, 1900, 1500, 1800, 1600)) {
            entered = Entries.join(entered, "account " + rating, rating);
        }
        Tournament paired = NextRound.pair(entered, null);
        assertThat(describe(paired, 1)).isEqualTo("5-2 3-4 1-bye");
        assertThat(paired.points()).containsEntry(1, 1.0);
    }

    @Test
    void aSwissWithMoreRoundsThanOpponentsPlaysWhatItCanAndSaysSo() {
        Tournament now = swiss(6, 9);
        for (int round = 0; round < 5; round++) {
            now = playRound(now, TestTournament::lowerIdWins);
        }
        Tournament exhausted = now;
        assertRefused(TournamentError.NO_PAIRING_LEFT, () -> NextRound.pair(exhausted, null));
        assertThat(exhausted.end().status()).isEqualTo(TournamentStatus.FINISHED);
    }

    @Test
    void aRoundIsPairedOnceAndOnlyAfterTheLast() {
        assertRefused(TournamentError.TOO_FEW_PLAYERS, () -> NextRound.pair(swiss(1, 3), null));
        Tournament paired = NextRound.pair(swiss(4, 3), 1);
        assertThat(NextRound.pair(paired, 1)).isEqualTo(paired);
        assertRefused(TournamentError.ROUND_UNFINISHED, () -> NextRound.pair(paired, null));
        assertRefused(TournamentError.ROUND_UNFINISHED, paired::end);
        assertRefused(TournamentError.WRONG_ROUND, () -> NextRound.pair(paired, 3));
        Tournament over = playOut(swiss(4, 2), TestTournament::lowerIdWins);
        assertRefused(TournamentError.TOURNAMENT_OVER, () -> NextRound.pair(over, null));
        assertRefused(TournamentError.TOURNAMENT_OVER, () -> Entries.join(over, "late", 1500));
    }

    @Test
    void twoGamesAPairingSwapSidesAndDoubleTheBye() {
        Tournament played = playRound(TestTournament.of(3, 3, 2), board -> BoardResult.FIRST_WINS);
        assertThat(describe(played, 1)).isEqualTo("1-2 2-1 3-bye");
        assertThat(played.points()).isEqualTo(Map.of(1, 1.0, 2, 1.0, 3, 2.0));
    }

    @Test
    void whoeverLeavesARoundRobinForfeitsTheRest() {
        Tournament first = playRound(roundRobin(4), TestTournament::lowerIdWins);
        Tournament played = playOut(Entries.set(first, 1, Entrant.Presence.WITHDRAWN), TestTournament::lowerIdWins);
        assertThat(played.points()).isEqualTo(Map.of(1, 1.0, 2, 3.0, 3, 2.0, 4, 0.0));
        assertRefused(TournamentError.ENTRIES_CLOSED, () -> Entries.join(first, "late", 1500));
        assertThat(Entries.join(Entries.open(first, true), "late", 1500).plannedRounds())
                .isEqualTo(5);
    }

    @Test
    void aPlayerMayComeBackUnlessRemoved() {
        Tournament entered = Entries.join(swiss(3, 3), "anna", 1500);
        assertThat(Entries.join(entered, "anna", 1600)).isEqualTo(entered);
        Tournament again = Entries.join(Entries.withdraw(entered, "anna"), "anna", 1500);
        assertThat(again.entrants()).extracting(Entrant::id).containsExactly(1, 2, 3, 5);

        Tournament begun = NextRound.pair(entered, null);
        assertThat(Entries.join(Entries.withdraw(begun, "anna"), "anna", 1500)).isEqualTo(begun);
        Tournament removed = Entries.withdraw(Entries.set(begun, 4, Entrant.Presence.REMOVED), "anna");
        assertRefused(TournamentError.REMOVED_BY_ORGANISER, () -> Entries.join(removed, "anna", 1500));
    }

    @Test
    void namesAreDistinctAndLimited() {
        assertRefused(TournamentError.ENTERED_TWICE, () -> add(swiss(0, 3), "Анна Ли", " анна  ли"));
        assertRefused(TournamentError.ENTERED_TWICE, () -> Entries.add(swiss(0, 3), List.of("BOB"), List.of("bob")));
        assertRefused(TournamentError.TOURNAMENT_FULL, () -> add(swiss(256, 3), "One more"));
    }

    @Test
    void aCorrectionMustNameTheResultThatItReplaces() {
        Tournament entered = Rulings.enter(NextRound.pair(swiss(3, 3), null), 1, 1, BoardResult.DRAW, null);
        assertThat(Rulings.enter(entered, 1, 1, BoardResult.DRAW, null)).isEqualTo(entered);
        assertRefused(TournamentError.RESULT_CHANGED, () -> Rulings.enter(entered, 1, 1, BoardResult.FIRST_WINS, null));
        assertRefused(TournamentError.NO_SUCH_BOARD, () -> Rulings.enter(entered, 1, 2, BoardResult.DRAW, null));
        assertThat(Rulings.enter(entered, 1, 1, BoardResult.SECOND_WINS, BoardResult.DRAW)
                        .points())
                .isEqualTo(Map.of(1, 0.0, 2, 1.0, 3, 1.0));
    }

    @Test
    void aNoShowLosesBothGamesAndAPairAtPlayIsLeftAlone() {
        Tournament paired = NextRound.pair(TestTournament.of(6, 1, 2), null);
        assertThat(describe(paired, 1)).isEqualTo("1-4 4-1 5-2 2-5 3-6 6-3");
        Tournament started = Entries.set(
                paired.withBoards(paired.boards().stream().map(board -> board.withGame("g" + board.number()))),
                6,
                Entrant.Presence.WITHDRAWN);

        Tournament ruled = Rulings.forfeitNoShows(
                started, 1, game -> game.equals("g3") ? Optional.empty() : Optional.of(Side.FIRST));

        assertThat(ruled.points()).isEqualTo(Map.of(1, 0.0, 4, 2.0, 5, 0.0, 2, 0.0, 3, 2.0, 6, 0.0));
        assertThat(ruled.boards())
                .filteredOn(board -> !board.isDecided())
                .extracting(Board::number)
                .containsExactly(3, 4);
        assertThat(ruled.entrants())
                .filteredOn(Entrant::isActive)
                .extracting(Entrant::id)
                .containsExactly(2, 3, 4, 5);
    }
}
