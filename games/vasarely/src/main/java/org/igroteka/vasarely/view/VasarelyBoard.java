package org.igroteka.vasarely.view;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The pieces as the browser draws them. Cells are {@code a1} to {@code j10}.
 *
 * @param pieces FEN letters by cell: capitals are the warm side
 * @param check the cell of an Okta in check
 * @param stuck the pieces of the side to act that have no move, by cell
 */
public record VasarelyBoard(
        Map<String, String> pieces, @Nullable String check, Map<String, Stuck> stuck) {
    /** Why a piece cannot move. */
    public enum Stuck {
        CANNOT_ANSWER_CHECK,
        PINNED,
        NO_SAFE_CELL,
        BLOCKED
    }
}
