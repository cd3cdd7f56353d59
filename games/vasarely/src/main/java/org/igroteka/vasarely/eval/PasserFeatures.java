package org.igroteka.vasarely.eval;

import org.igroteka.search.network.Block;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Pieces;

/** How the other pieces help or hinder each passed Vega. */
final class PasserFeatures {
    private static final int BLOCKED_BY_ENEMY = 0;
    private static final int BLOCKED_BY_FRIEND = 1;
    private static final int STEP_ATTACKED = 2;
    private static final int SAFE_STEP = 3;
    private static final int SAFE_PATH = 4;
    private static final int UNSTOPPABLE = 5;
    private static final int FAR = 7;

    /** Its rank, by its path, by whether its next cell is guarded and whether its side is to move. */
    static final Block PATH = ThreatFeatures.PREY.then(Cells.SIZE, UNSTOPPABLE + 1, 4);
    /** Its rank in twos, by each Okta's distance from its next cell. */
    static final Block RACE = PATH.then(Cells.SIZE / 2, 7, 7);
    /** Its rank, by how near an enemy Hexagon or Orion is to its next cell, by whose Quasar or Pentagon is behind it. */
    static final Block STOPPERS = RACE.then(Cells.SIZE, FAR + 1, 3);

    private final Board board;
    private final Inputs inputs;

    PasserFeatures(Board board, Inputs inputs) {
        this.board = board;
        this.inputs = inputs;
    }

    /** Reads the side's own among the passed Vegas on one shade. */
    void read(Control same, long passed) {
        int side = same.side;
        for (long rest = passed & same.vegas; rest != 0; rest &= rest - 1) {
            int cell = Cells.first(rest, same.shade);
            int rank = Regions.rank(side, cell);
            int stop = cell + Cells.forward(side);
            int support = (same.attacks(stop) ? 2 : 0) + (board.side() ^ side ^ 1);
            inputs.add(side, PATH.input(rank, path(same, cell, stop), support));
            inputs.add(side, RACE.input((rank + 1) / 2, distance(side, stop), distance(side ^ 1, stop)));
            inputs.add(side, STOPPERS.input(rank, nearestShortPiece(side ^ 1, stop), sliderBehind(same, cell)));
        }
    }

    private int nearestShortPiece(int side, int cell) {
        int nearest = FAR;
        for (int shade = Cells.DARK; shade <= Cells.LIGHT; shade++) {
            long rest = board.pieces(side, Pieces.HEXAGON, shade) | board.pieces(side, Pieces.ORION, shade);
            for (; rest != 0; rest &= rest - 1) {
                nearest = Math.min(nearest, Regions.distance(Cells.first(rest, shade), cell));
            }
        }
        return nearest;
    }

    /** 0 for nobody's, 1 for the side's own and 2 for the enemy's. */
    private int sliderBehind(Control same, int cell) {
        for (int behind = cell - Cells.forward(same.side);
                behind >= 0 && behind < Cells.COUNT;
                behind -= Cells.forward(same.side)) {
            int piece = board.pieceAt(behind);
            if (piece != Pieces.NONE) {
                boolean straight = Pieces.kind(piece) == Pieces.QUASAR || Pieces.kind(piece) == Pieces.PENTAGON;
                return straight ? 1 + (Pieces.side(piece) ^ same.side) : 0;
            }
        }
        return 0;
    }

    private int path(Control same, int cell, int stop) {
        int side = same.side;
        Control enemy = same.enemy();
        if (board.pieceAt(stop) != Pieces.NONE) {
            return Pieces.side(board.pieceAt(stop)) == side ? BLOCKED_BY_FRIEND : BLOCKED_BY_ENEMY;
        }
        if (!board.hasOfficers(side ^ 1) && outrunsOkta(side, cell)) {
            return UNSTOPPABLE;
        }
        if (enemy.attacks(stop)) {
            return STEP_ATTACKED;
        }
        return bars(enemy, cell) || bars(enemy.twin(), cell) ? SAFE_STEP : SAFE_PATH;
    }

    private static boolean bars(Control enemy, int cell) {
        return (Regions.of(Regions.AHEAD, enemy.side ^ 1, cell, enemy.shade) & (enemy.byAny | enemy.pieces)) != 0;
    }

    private int distance(int side, int cell) {
        return Regions.distance(board.okta(side), cell);
    }

    /** The rule of the square. */
    private boolean outrunsOkta(int side, int cell) {
        int steps = Cells.SIZE - 1 - Regions.rank(side, cell);
        int chase = Regions.distance(board.okta(side ^ 1), cell + steps * Cells.forward(side));
        return steps < chase - (board.side() == side ? 0 : 1);
    }
}
