package org.igroteka.play.tournaments;

import java.util.Objects;
import org.igroteka.core.Side;
import org.jspecify.annotations.Nullable;

/**
 * One game of a round, or a bye. Players are given by their entrant's id.
 *
 * @param number from 1 in each round
 * @param returnGame whether it is the second game of the pair on the board before it
 * @param second null for a bye
 * @param game the id of the game, if it is played on the server
 * @param played how that game ended
 * @param ruling the organiser's result, which counts in place of the played one
 */
public record Board(
        int round,
        int number,
        boolean returnGame,
        int first,
        @Nullable Integer second,
        @Nullable String game,
        @Nullable BoardResult played,
        @Nullable BoardResult ruling) {

    public static Board bye(int round, int number, int player) {
        return new Board(round, number, false, player, null, null, null, null);
    }

    public boolean isBye() {
        return second == null;
    }

    public @Nullable BoardResult result() {
        return ruling == null ? played : ruling;
    }

    public boolean isDecided() {
        return isBye() || result() != null;
    }

    /** Who plays a side, on a board that is not a bye. */
    public int player(Side side) {
        return side == Side.FIRST ? first : Objects.requireNonNull(second);
    }

    public Board withGame(String id) {
        return new Board(round, number, returnGame, first, second, id, played, ruling);
    }

    Board ruled(BoardResult result) {
        return new Board(round, number, returnGame, first, second, game, played, result);
    }
}
