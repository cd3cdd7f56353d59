package org.igroteka.hive.eval;

import static org.igroteka.hive.board.Grid.first;

import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Grid;
import org.igroteka.hive.board.MoveGenerator;
import org.igroteka.hive.board.Moves;
import org.igroteka.hive.board.Pieces;
import org.igroteka.hive.board.Pins;
import org.igroteka.hive.board.Reach;
import org.igroteka.hive.board.Ring;

/** What a player takes in at a glance: which pieces can move, and which can reach the enemy queen at once. */
final class Survey {
    private static final int NEED_NO_SLIDE = 1 << Pieces.BEETLE | 1 << Pieces.GRASSHOPPER | 1 << Pieces.LADYBUG;
    private static final int ANT = 1 << Pieces.ANT;
    /** A queen does not attack, and ants are judged without a walk. */
    private static final int WALKERS = ~(1 << Pieces.QUEEN | ANT);

    private final Board board;
    private final MoveGenerator generator;
    private final int[] moves = new int[Moves.MAX];
    private final int[] reachable = new int[2];
    private final int[] open = new int[2];
    private final int[] besideQueen = new int[2];
    private int pinned;
    private int free;
    private int ants;
    private int attackers;

    Survey(Board board) {
        this.board = board;
        this.generator = new MoveGenerator(board);
    }

    void take() {
        pinned = Pins.among(board, board.onTable());
        free = 0;
        ants = 0;
        attackers = 0;
        int frozen = 1 << board.frozen() & Pieces.ofColour(board.colour());
        int loose = board.onTable() & ~board.covered() & ~pinned & ~frozen;
        surveyAttack(Pieces.BLACK, loose & Pieces.ofColour(Pieces.WHITE));
        surveyAttack(Pieces.WHITE, loose & Pieces.ofColour(Pieces.BLACK));
    }

    private void surveyAttack(int defender, int pieces) {
        int queen = board.cellOf(Pieces.queen(defender));
        boolean queenDown = board.hasQueenDown(defender);
        int empty = queenDown ? ~board.ring(queen) & Grid.FULL_RING : 0;
        // A piece on the ground beside the queen gains nothing by changing sides.
        int beside = queenDown ? board.piecesAround(queen) & ~board.raised() : 0;
        int sides = 0;
        for (int rest = pieces; rest != 0; rest &= rest - 1) {
            int piece = first(rest);
            int cell = board.cellOf(piece);
            int powers = board.powers(piece) & (NEED_NO_SLIDE | -Ring.slideBit(board.ring(cell)));
            free |= Integer.signum(powers) << piece;
            ants |= (powers >> Pieces.ANT & 1) << piece;
            int walks = powers & WALKERS & ((beside >>> piece & 1) - 1);
            if (Reach.anySide(walks, cell, queen, empty)) {
                int reached = sidesReached(piece, walks, queen) & empty;
                attackers |= Integer.signum(reached) << piece;
                sides |= reached;
            }
        }
        open[defender] = empty & slidableSides(queen);
        int attackingAnts = open[defender] == 0 ? 0 : ants & pieces & ~beside;
        attackers |= attackingAnts;
        reachable[defender] = sides | (open[defender] & -Integer.signum(attackingAnts));
        besideQueen[defender] = beside;
    }

    private int slidableSides(int cell) {
        int sides = 0;
        for (int side = 0; side < Grid.DIRECTIONS; side++) {
            sides |= Ring.slideBit(board.ring(Grid.neighbour(cell, side))) << side;
        }
        return sides;
    }

    private int sidesReached(int piece, int kinds, int queen) {
        int sides = 0;
        for (int i = generator.walks(piece, kinds, moves) - 1; i >= 0; i--) {
            sides |= Reach.side(Moves.to(moves[i]), queen);
        }
        return sides;
    }

    int pinned() {
        return pinned;
    }

    /** The pieces that could move on their owner's turn. */
    int free() {
        return free;
    }

    /** The free pieces that move as ants. */
    int ants() {
        return ants;
    }

    /** The free pieces that could fill one more cell beside the enemy queen. */
    int attackers() {
        return attackers;
    }

    /** The pieces of both colours that stand alone on a cell beside a colour's queen. */
    int besideQueenOf(int colour) {
        return besideQueen[colour];
    }

    /** The empty sides of a colour's queen into which a piece can slide. */
    int openSidesOf(int colour) {
        return open[colour];
    }

    /** The empty sides of a colour's queen that some attacker reaches. */
    int reachableSidesOf(int colour) {
        return reachable[colour];
    }
}
