package org.igroteka.play.games;

import org.igroteka.core.CommonError;
import org.igroteka.core.InputException;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.WireType;
import org.jspecify.annotations.Nullable;

/**
 * A request for a game, as it arrives.
 *
 * @param thinkSeconds the top level's time for a turn
 * @param position a position string to start from
 * @param open whether anyone may join a game for a friend, without the invite
 * @param challenge the name of the one account that may join it
 */
@WireType
public record NewGame(
        String ruleset,
        Opponent opponent,
        @Nullable Integer level,
        @Nullable Integer thinkSeconds,
        @Nullable SideChoice side,
        @Nullable String position,
        @Nullable String name,
        @Nullable ClockChoice clock,
        @Nullable Boolean open,
        @Nullable Boolean rated,
        @Nullable String challenge) {
    private static final int DEFAULT_LEVEL = 3;
    private static final int MAX_INITIAL_SECONDS = 3 * 60 * 60;
    private static final int MAX_INCREMENT_SECONDS = 180;
    private static final int MAX_DAYS_PER_TURN = 14;

    /** The side that the creator asks for. */
    public enum SideChoice {
        FIRST,
        SECOND,
        RANDOM
    }

    /** A time control that has yet to be checked. */
    public record ClockChoice(
            @Nullable Integer initialSeconds,
            @Nullable Integer incrementSeconds,
            @Nullable Integer daysPerTurn) {
        public TimeControl checked() {
            if (daysPerTurn != null) {
                TimeControl days =
                        TimeControl.correspondence(within("clock.daysPerTurn", daysPerTurn, 1, MAX_DAYS_PER_TURN));
                // A client may send a clock back as it was shown, with the days as seconds too.
                if ((initialSeconds == null || initialSeconds == days.initialSeconds())
                        && (incrementSeconds == null || incrementSeconds == 0)) {
                    return days;
                }
            }
            if (daysPerTurn != null || initialSeconds == null) {
                throw new InputException(
                        CommonError.OUT_OF_RANGE,
                        "a clock has either 'initialSeconds', with an optional 'incrementSeconds', or 'daysPerTurn' alone");
            }
            int increment = incrementSeconds == null ? 0 : incrementSeconds;
            return TimeControl.live(
                    within("clock.initialSeconds", initialSeconds, 1, MAX_INITIAL_SECONDS),
                    within("clock.incrementSeconds", increment, 0, MAX_INCREMENT_SECONDS));
        }
    }

    /** The creator's side. The host tosses the coin, which counts only if the choice is left to chance. */
    public Side creatorSide(boolean coin) {
        boolean second = side == SideChoice.RANDOM ? coin : side == SideChoice.SECOND;
        return second ? Side.SECOND : Side.FIRST;
    }

    /** Checks the request and seats its maker. The invite's hash counts only if a friend is wanted. */
    public Setup toSetup(Catalogue catalogue, Side creatorSide, Holder holder, @Nullable String inviteHash) {
        Ruleset rules = catalogue.ruleset(ruleset);
        Position start = position == null ? rules.start() : rules.parse(position);
        int computerLevel = within("level", level == null ? DEFAULT_LEVEL : level, 1, Limits.MAX_LEVEL);
        TimeControl control = clock == null ? null : clock.checked();
        Integer seconds = thinkingTime(computerLevel, control);
        Seat creator = Seat.person(Seat.checkName(name), holder);
        Seat other = switch (opponent) {
            case COMPUTER -> new Seat(null, null, computerLevel, seconds);
            case FRIEND -> Seat.EMPTY;
            case SELF -> Seat.person(null, holder);
        };
        boolean invites = opponent == Opponent.FRIEND;
        return new Setup(
                start.ruleset().id(),
                position == null ? null : start.text(),
                opponent,
                BySide.of(seat -> seat == creatorSide ? creator : other),
                control,
                invites ? inviteHash : null,
                isOpen(),
                listing());
    }

    private @Nullable Integer thinkingTime(int computerLevel, @Nullable TimeControl control) {
        boolean topLevel = opponent == Opponent.COMPUTER && computerLevel == Limits.MAX_LEVEL;
        if (thinkSeconds == null) {
            return topLevel && (control == null || control.daysPerTurn() != null) ? Seat.USUAL_THINK_SECONDS : null;
        }
        if (!topLevel) {
            throw new InputException(
                    CommonError.OUT_OF_RANGE, "'thinkSeconds' is only for the computer at level " + Limits.MAX_LEVEL);
        }
        return within("thinkSeconds", thinkSeconds, 1, Seat.MAX_THINK_SECONDS);
    }

    public NewGame withoutName() {
        return new NewGame(ruleset, opponent, level, thinkSeconds, side, position, null, clock, open, rated, challenge);
    }

    private boolean wantsRating() {
        return rated != null && rated;
    }

    private boolean isOpen() {
        return opponent == Opponent.FRIEND && open != null && open;
    }

    private @Nullable Listing listing() {
        if (challenge != null && (opponent != Opponent.FRIEND || isOpen())) {
            throw GameError.BAD_CHALLENGE.because("a challenge needs the opponent 'friend', and cannot be open to all");
        }
        if (wantsRating() && (opponent != Opponent.FRIEND || position != null)) {
            throw GameError.CANNOT_BE_RATED.because("a rated game is between two accounts, from the standard start");
        }
        return wantsRating() || isOpen() ? new Listing(wantsRating(), null, null) : null;
    }

    /** A field's value, or the refusal of one that is out of range. */
    public static int within(String field, int value, int min, int max) {
        if (value < min || value > max) {
            throw new InputException(
                    CommonError.OUT_OF_RANGE, "'" + field + "' must be from " + min + " to " + max + ", not " + value);
        }
        return value;
    }
}
