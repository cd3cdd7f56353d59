package org.igroteka.hive.board;

import static org.igroteka.hive.board.Grid.first;
import static org.igroteka.hive.board.Grid.neighbour;

/** The pillbug's throw: up onto its back, then down beside it. */
public final class Throws {
    private static final int CANDIDATES = Pieces.ofKind(Pieces.PILLBUG) | Pieces.ofKind(Pieces.MOSQUITO);
    private static final int BACK_LEVEL = 1;

    private Throws() {}

    /** Those of these pieces, all on the table and uncovered, that have the throw. */
    public static int throwers(Board board, int pieces) {
        int throwers = 0;
        for (int rest = pieces & CANDIDATES; rest != 0; rest &= rest - 1) {
            throwers |= Pieces.has(board.powers(first(rest)), Pieces.PILLBUG) ? rest & -rest : 0;
        }
        return throwers;
    }

    /** The lone neighbours that can reach a thrower's back, whether or not they are pinned or frozen. */
    public static int loads(Board board, int thrower) {
        int cell = board.cellOf(thrower);
        int loads = 0;
        for (int ways = board.ring(cell); ways != 0; ways &= ways - 1) {
            int from = neighbour(cell, first(ways));
            if (board.height(from) == 1 && isOpen(board, cell, first(ways))) {
                loads |= 1 << board.top(from);
            }
        }
        return loads;
    }

    /** The directions in which a thrower can set a piece down. */
    public static int landings(Board board, int thrower) {
        int cell = board.cellOf(thrower);
        int landings = 0;
        for (int ways = ~board.ring(cell) & Grid.FULL_RING; ways != 0; ways &= ways - 1) {
            landings |= isOpen(board, cell, first(ways)) ? ways & -ways : 0;
        }
        return landings;
    }

    private static boolean isOpen(Board board, int cell, int direction) {
        return board.raised() == 0 || !board.isGated(cell, direction, BACK_LEVEL);
    }
}
