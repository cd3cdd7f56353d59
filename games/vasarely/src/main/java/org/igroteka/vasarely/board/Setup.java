package org.igroteka.vasarely.board;

/**
 * What a board holds, frozen.
 *
 * @param pieces the piece on each cell, as a character; a string is the JDK's one compact immutable array
 * @param enPassant the cell that a Vega has just passed if an enemy Vega attacks it, or {@link Cells#NONE}
 * @param quietPlies the plies since the last capture or Vega move
 */
public record Setup(String pieces, int side, int enPassant, int quietPlies, boolean allowsEnPassant) {
    public int pieceAt(int cell) {
        return pieces.charAt(cell);
    }
}
