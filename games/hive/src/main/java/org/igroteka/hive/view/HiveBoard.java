package org.igroteka.hive.view;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The pieces as the browser draws them. A cell on the table is {@code q,r}, where east is q+1 and south-east is r+1,
 * and coordinates never shift during a game. A piece in hand is on a cell such as {@code hand:wA1}.
 *
 * @param carries every legal throw, also where the piece could walk to the same cell
 * @param frozen the piece that the last turn froze, where that matters
 * @param stuck the pieces of the side to act that have no move, by cell
 */
public record HiveBoard(
        List<Stack> stacks,
        Hands hands,
        List<Throw> carries,
        @Nullable String frozen,
        boolean mustPlaceQueen,
        Map<String, Stuck> stuck) {
    /** Pieces such as {@code wQ} and {@code bA1}, from the bottom up. */
    public record Stack(String cell, List<String> pieces) {}

    public record Hands(List<String> first, List<String> second) {}

    public record Throw(String action, String thrower, String from, String to) {}

    /** Why a piece cannot move, or cannot be placed. */
    public enum Stuck {
        QUEEN_NOT_PLACED,
        FROZEN,
        PINNED,
        MOSQUITO_ALONE,
        HEMMED_IN,
        MUST_PLACE_QUEEN,
        QUEEN_CANNOT_OPEN,
        NO_PLACE
    }
}
