package org.igroteka.vasarely.rules;

import java.util.List;
import org.igroteka.core.ErrorCode;
import org.igroteka.core.InputException;
import org.igroteka.vasarely.board.Cells;

/** Every reason to refuse a move or a position. Its code is its name in kebab case; the cells are as noted. */
public enum Refusal implements ErrorCode {
    /** The text is no move in any notation. */
    BAD_NOTATION,
    /** Castling, asked for in a move or in a FEN. */
    NO_CASTLING,
    /** The cell to move from is empty, or there is no such piece as the move names. Cells: that cell, if named. */
    NO_PIECE,
    /** Cells: the opponent's piece. */
    NOT_YOUR_PIECE,
    /** This and the next six: the piece does not move that way. Cells: the target. */
    VEGA_MOVE,
    HEXAGON_MOVE,
    ORION_MOVE,
    RHOMBUS_MOVE,
    QUASAR_MOVE,
    PENTAGON_MOVE,
    OKTA_MOVE,
    /** A Vega steps two cells only from its second rank. Cells: the target. */
    VEGA_DOUBLE_STEP,
    /** A Vega goes diagonally only to capture. Cells: the target. */
    VEGA_NEEDS_CAPTURE,
    /** A Vega does not capture straight ahead. Cells: the piece in front. */
    VEGA_BLOCKED,
    /** Cells: the first piece in the way. */
    BLOCKED,
    /** Cells: the mover's own piece on the target. */
    OWN_PIECE,
    /** This ruleset has no en passant. Cells: the enemy Vega. */
    EN_PASSANT_OFF,
    /** En passant is allowed only straight after the double step. Cells: the enemy Vega. */
    EN_PASSANT_EXPIRED,
    /** The mover's Okta would be attacked. Cells: its attackers. */
    OKTA_ATTACKED,
    /** A Vega on the last rank must become something. Cells: the target. */
    PROMOTION_REQUIRED,
    /** Only a Vega that reaches the last rank promotes, and not to an Okta or a Vega. Cells: the target. */
    BAD_PROMOTION,
    /** Several pieces can make the move. Cells: those pieces. */
    AMBIGUOUS_MOVE,

    /** A FEN has from two to six fields. */
    FEN_FIELDS,
    /** There are not ten ranks of ten cells. */
    FEN_SIZE,
    /** A letter names no piece. */
    FEN_PIECE,
    /** The side to move is neither w nor b. */
    FEN_SIDE,
    /** A move counter is no number in range. */
    FEN_COUNTER,
    /** No Vega can just have passed the en passant cell. Cells: that cell, if it is one. */
    FEN_EN_PASSANT,
    /** A side has no Okta. */
    MISSING_OKTA,
    /** A side has several Oktas. Cells: those. */
    EXTRA_OKTA,
    /** A Vega stands on the first or last rank. Cells: such Vegas. */
    VEGA_ON_EDGE,
    /** A side has more pieces than its ten Vegas and their promotions explain. */
    TOO_MANY_PIECES,
    /** The side that has just moved is in check. Cells: the attackers. */
    OPPONENT_IN_CHECK,
    /** No one move gives all these checks. Cells: the attackers. */
    IMPOSSIBLE_CHECK;

    InputException because(String message) {
        return because(message, List.of());
    }

    InputException because(String message, int cell) {
        return because(message, List.of(cell));
    }

    InputException because(String message, List<Integer> cells) {
        return new InputException(this, message, cells.stream().map(Cells::name).toArray(String[]::new));
    }

    /** Cells for a message: {@code a1 and c3}. */
    static String names(List<Integer> cells) {
        return String.join(" and ", cells.stream().map(Cells::name).toList());
    }
}
