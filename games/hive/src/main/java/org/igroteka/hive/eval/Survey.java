package org.igroteka.hive.eval;

import static org.igroteka.hive.board.Grid.first;

import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Grid;
import org.igroteka.hive.board.MoveGenerator;
import org.igroteka.hive.board.Moves;
import org.igroteka.hive.board.Pieces;
import org.igroteka.hive.board.Pins;
import org.igroteka.hive.board.Ring;

/** What a player takes in at a glance: which pieces can move, and which can reach the enemy queen at once. */
final class Survey {
    private static final int NEED_NO_SLIDE = 1 << Pieces.BEETLE | 1 << Pieces.GRASSHOPPER | 1 << Pieces.LADYBUG;
    private static final int ANT = 1 << Pieces.ANT;
    /** By nearness to the queen, the kinds that might get beside it in one move. Ants are judged apart. */
    private static final int[] IN_RANGE = new int[Nearness.CLASSES];

    static {
        for (int nearness = Nearness.TWO_IN_LINE; nearness < Nearness.CLASSES; nearness++) {
            IN_RANGE[nearness] = 1 << Pieces.GRASSHOPPER
                    | (nearness <= Nearness.FOUR ? 1 << Pieces.SPIDER | 1 << Pieces.LADYBUG : 0)
                    | (nearness <= Nearness.TWO_ASKEW ? 1 << Pieces.BEETLE | 1 << Pieces.PILLBUG : 0);
        }
    }

    private final Board board;
    private final MoveGenerator generator;
    private final int[] moves = new int[Moves.MAX];
    private final int[] reachable = new int[2];
    private final int[] open = new int[2];
    private int pinned;
    private int free;
    private int ants;
    private int attackers;
    private int besieging;

    Survey(Board board) {
        this.board = board;
        this.generator = new MoveGenerator(board);
    }

    void take() {
        pinned = Pins.among(board, board.onTable());
        free = 0;
        ants = 0;
        attackers = 0;
        besieging = 0;
        int frozen = 1 << board.frozen() & Pieces.ofColour(board.colour());
        int loose = board.onTable() & ~board.covered() & ~pinned & ~frozen;
        surveyAttack(Pieces.BLACK, loose & Pieces.ofColour(Pieces.WHITE));
        surveyAttack(Pieces.WHITE, loose & Pieces.ofColour(Pieces.BLACK));
    }

    private void surveyAttack(int defender, int pieces) {
        int queen = Nearness.queen(board, defender);
        open[defender] = board.hasQueenDown(defender) ? openSides(queen) : 0;
        reachable[defender] = 0;
        for (int rest = pieces; rest != 0; rest &= rest - 1) {
            int piece = first(rest);
            int cell = board.cellOf(piece);
            int powers = board.powers(piece) & (Ring.slides(board.ring(cell)) == 0 ? NEED_NO_SLIDE : ~0);
            if (powers != 0) {
                int nearness = Nearness.of(cell, queen);
                int sides = sidesInReach(piece, powers, nearness, defender);
                free |= 1 << piece;
                ants |= (powers & ANT) != 0 ? 1 << piece : 0;
                attackers |= sides != 0 ? 1 << piece : 0;
                besieging |= nearness == Nearness.BESIDE && board.levelOf(piece) == 0 ? 1 << piece : 0;
                reachable[defender] |= sides;
            }
        }
    }

    private int openSides(int queen) {
        int sides = 0;
        for (int ways = ~board.ring(queen) & Grid.FULL_RING; ways != 0; ways &= ways - 1) {
            sides |= Ring.slides(board.ring(Grid.neighbour(queen, first(ways)))) != 0 ? ways & -ways : 0;
        }
        return sides;
    }

    /** A piece on the ground beside the queen gains nothing by changing sides, so it reaches none. */
    private int sidesInReach(int piece, int powers, int nearness, int defender) {
        int sides = (powers & ANT) != 0 && nearness != Nearness.BESIDE ? open[defender] : 0;
        int walks = board.levelOf(piece) > 0 && nearness <= Nearness.BESIDE ? powers : powers & IN_RANGE[nearness];
        if (walks == 0 || !board.hasQueenDown(defender)) {
            return sides;
        }
        int queen = board.cellOf(Pieces.queen(defender));
        for (int i = generator.walks(piece, walks, moves) - 1; i >= 0; i--) {
            int to = Moves.to(moves[i]);
            if (Nearness.of(to, queen) == Nearness.BESIDE && board.height(to) == 0) {
                sides |= 1 << Grid.direction(queen, to);
            }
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

    /** The free pieces that already fill such a cell. */
    int besieging() {
        return besieging;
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
