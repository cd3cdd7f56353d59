package org.igroteka.dao.rules;

import java.util.Arrays;
import org.igroteka.core.ErrorCode;
import org.igroteka.core.InputException;
import org.igroteka.dao.board.Cells;

/** Every cause for which Dao refuses an input. A code is the name in kebab case. */
public enum Refusal implements ErrorCode {
    // Rulesets
    UNKNOWN_RULESET,
    BAD_ZONE,
    COUNTRY_TOO_SMALL,
    CAPITAL_TOO_SMALL,
    CAPITAL_OUTSIDE_COUNTRY,

    // Positions
    BAD_POSITION,
    BAD_RANK,
    BAD_SIDE,
    BAD_ROUND,
    /** Cells marked as a giant's do not make whole squares. */
    BROKEN_GIANT,
    GIANT_COUNT,
    RIDER_COUNT,
    /** Two giants stand in the capital, or one does and all four are held. */
    ALREADY_WON,

    // Any action
    BAD_NOTATION,
    OFF_BOARD,
    GAME_OVER,
    GIANTS_TURN,
    RIDERS_TURN,
    NO_RIDER,
    CELL_OCCUPIED,

    // The giants' actions
    NO_GIANT,
    GIANT_HELD,
    GIANT_STEP_TOO_FAR,
    GIANT_BLOCKED,
    RIDER_NOT_ON_GIANT,
    MUST_LAND,
    NOTHING_TO_LAND,
    LANDING_OUTSIDE_COUNTRY,
    LANDING_ON_GIANT,

    // The riders' actions
    RIDER_ALREADY_MOVED,
    RIDER_MUST_MOVE,
    /** Neither a step nor a chain of jumps leads there. */
    NO_ROUTE,
    /** Under {@code single-jump}, a jump is a whole turn. */
    JUMP_AFTER_STEP;

    InputException because(String message, int... cells) {
        return new InputException(
                this, message, Arrays.stream(cells).mapToObj(Cells::name).toArray(String[]::new));
    }
}
