package org.igroteka.hive.eval;

import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Grid;
import org.igroteka.hive.board.Pieces;
import org.igroteka.hive.board.Ring;

/** Three features for each piece: its state and place from each queen, and what it touches or holds down. */
final class PieceFeatures {
    private static final int EACH = 3;

    static final int SLOTS = EACH * Pieces.PER_SIDE;

    private static final int MOSQUITO_AS_ANT = Pieces.KINDS;
    private static final int MOSQUITO_AS_BEETLE = Pieces.KINDS + 1;
    private static final int ROLES = Pieces.KINDS + 2;

    private static final int COVERED = 0;
    private static final int PINNED = 1;
    private static final int STUCK = 2;
    private static final int FREE = 3;
    private static final int ATTACKING = 4;
    private static final int RAISED = 5;
    private static final int STATES = 6;

    private static final Block IN_HAND = new Block(Features.NONE + 1, Pieces.KINDS, 1, 1);
    private static final Block FROM_ENEMY_QUEEN = IN_HAND.then(ROLES, STATES, Nearness.CLASSES);
    private static final Block FROM_OWN_QUEEN = FROM_ENEMY_QUEEN.then(ROLES, STATES, Nearness.COARSE_CLASSES);
    private static final Block PINNING = FROM_OWN_QUEEN.then(ROLES, 2, Pieces.KINDS);
    private static final Block COVERING = PINNING.then(1, 2, Pieces.KINDS);
    static final Block TOUCHING = COVERING.then(ROLES, 2, Grid.DIRECTIONS + 1);

    private final Board board;
    private final Survey survey;

    PieceFeatures(Board board, Survey survey) {
        this.board = board;
        this.survey = survey;
    }

    void read(int colour, int[] slots, int at) {
        int base = at - Pieces.queen(colour) * EACH;
        int own = Pieces.ofColour(colour);
        for (int rest = board.inHand() & own; rest != 0; rest &= rest - 1) {
            int piece = Grid.first(rest);
            slots[base + piece * EACH] = IN_HAND.input(Pieces.kind(piece), 0, 0);
        }
        int ownQueen = Nearness.queen(board, colour);
        int enemyQueen = Nearness.queen(board, colour ^ 1);
        for (int rest = board.onTable() & own; rest != 0; rest &= rest - 1) {
            int piece = Grid.first(rest);
            int cell = board.cellOf(piece);
            int role = role(piece);
            int state = state(piece);
            slots[base + piece * EACH] = FROM_ENEMY_QUEEN.input(role, state, Nearness.of(cell, enemyQueen));
            slots[base + piece * EACH + 1] = FROM_OWN_QUEEN.input(role, state, Nearness.coarse(cell, ownQueen));
            slots[base + piece * EACH + 2] = contact(piece, cell, role, state);
        }
    }

    private int role(int piece) {
        int kind = Pieces.kind(piece);
        if (kind != Pieces.MOSQUITO) {
            return kind;
        }
        int powers = board.powers(piece);
        return Pieces.has(powers, Pieces.BEETLE) && !Pieces.has(survey.ants(), piece)
                ? MOSQUITO_AS_BEETLE
                : Pieces.has(powers, Pieces.ANT) ? MOSQUITO_AS_ANT : kind;
    }

    private int state(int piece) {
        if (Pieces.has(survey.free(), piece)) {
            return Pieces.has(board.raised(), piece)
                    ? RAISED
                    : Pieces.has(survey.attackers(), piece) ? ATTACKING : FREE;
        }
        return Pieces.has(survey.pinned(), piece) ? PINNED : Pieces.has(board.covered(), piece) ? COVERED : STUCK;
    }

    private int contact(int piece, int cell, int role, int state) {
        if (state == COVERED) {
            return Features.NONE;
        }
        if (state == RAISED) {
            int under = board.beneath(piece);
            return COVERING.input(0, Pieces.colour(under ^ piece), Pieces.kind(under));
        }
        int ring = board.ring(cell);
        if (Integer.bitCount(ring) == 1) {
            int host = Grid.neighbour(cell, Grid.first(ring));
            int held = board.top(host);
            int hostRingAlone = board.ring(host) & ~(1 << Grid.opposite(Grid.first(ring)));
            if (Pieces.has(survey.pinned(), held) && !Ring.isBridge(hostRingAlone)) {
                return PINNING.input(role, Pieces.colour(held ^ piece), Pieces.kind(held));
            }
        }
        return TOUCHING.input(role, state == PINNED ? 1 : 0, Integer.bitCount(ring));
    }
}
