package org.igroteka.play.tournaments;

import java.util.Objects;
import org.igroteka.core.CommonError;
import org.igroteka.core.InputException;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.WireType;
import org.igroteka.play.games.NewGame;
import org.igroteka.play.games.Seat;
import org.jspecify.annotations.Nullable;

/** A request for a tournament, as it arrives. See {@link TournamentSettings}. */
@WireType
public record NewTournament(
        String name,
        String ruleset,
        PairingSystem system,
        @Nullable Integer rounds,
        NewGame.@Nullable ClockChoice clock,
        @Nullable Boolean rated,
        @Nullable Integer gamesPerPairing,
        @Nullable Boolean overTheBoard,
        @Nullable Boolean listed) {
    private static final int MAX_NAME_LENGTH = 80;
    private static final int MAX_SWISS_ROUNDS = 30;

    public TournamentSettings checked(Catalogue catalogue) {
        TournamentSettings settings = new TournamentSettings(
                checkedName(),
                catalogue.ruleset(ruleset).id(),
                system,
                system == PairingSystem.SWISS ? swissRounds() : null,
                clock == null ? null : clock.checked(),
                Objects.requireNonNullElse(rated, false),
                NewGame.within("gamesPerPairing", Objects.requireNonNullElse(gamesPerPairing, 1), 1, 2),
                Objects.requireNonNullElse(overTheBoard, false),
                Objects.requireNonNullElse(listed, false));
        if (settings.rated() && settings.overTheBoard()) {
            throw TournamentError.RATED_OVER_THE_BOARD.because("only games that are played on the server are rated");
        }
        return settings;
    }

    private String checkedName() {
        String kept = name.strip();
        if (kept.isEmpty()
                || kept.codePointCount(0, kept.length()) > MAX_NAME_LENGTH
                || kept.codePoints().anyMatch(Seat::isUnprintable)) {
            throw TournamentError.BAD_TOURNAMENT_NAME.because(
                    "a tournament's name is one line of 1 to " + MAX_NAME_LENGTH + " characters");
        }
        return kept;
    }

    private int swissRounds() {
        if (rounds == null) {
            throw new InputException(CommonError.OUT_OF_RANGE, "a Swiss needs its number of 'rounds'");
        }
        return NewGame.within("rounds", rounds, 1, MAX_SWISS_ROUNDS);
    }
}
