package org.igroteka.hive.eval;

import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Grid;
import org.igroteka.hive.board.Pieces;
import org.igroteka.hive.board.Ring;
import org.igroteka.search.network.Block;

/** Four features for each piece: its state and place from each queen, what it holds down, and whose its neighbours are. */
final class PieceFeatures {
    private static final int EACH = 4;

    static final int SLOTS = EACH * Pieces.PER_SIDE;

    private static final int MOSQUITO_AS_ANT = Pieces.KINDS;
    private static final int MOSQUITO_AS_BEETLE = Pieces.KINDS + 1;
    private static final int ROLES = Pieces.KINDS + 2;

    // Between these come the states of stuck, free and attacking pieces.
    private static final int COVERED = 0;
    private static final int PINNED = 1;
    private static final int RAISED = 5;
    private static final int STATES = 6;

    private static final Block IN_HAND = new Block(Features.NONE + 1, Pieces.KINDS, 1, 1);
    private static final Block FROM_ENEMY_QUEEN = IN_HAND.then(ROLES, STATES, Nearness.CLASSES);
    private static final Block FROM_OWN_QUEEN = FROM_ENEMY_QUEEN.then(ROLES, STATES, Nearness.COARSE_CLASSES);
    private static final Block PINNING = FROM_OWN_QUEEN.then(ROLES, 2, Pieces.KINDS);
    private static final Block COVERING = PINNING.then(1, 2, Pieces.KINDS);
    /** By whether it is pinned, by the pattern of its neighbours. */
    private static final Block TOUCHING = COVERING.then(ROLES, 2, Ring.SHAPE_COUNT);
    /** Its kind and whether it is pinned, by its own colour's neighbours, by the other's. */
    static final Block COMPANY = TOUCHING.then(2 * Pieces.KINDS, 5, 5);

    private final Board board;
    private final Survey survey;
    // The pieces whose state has each bit set.
    private int stateOnes;
    private int stateTwos;
    private int stateFours;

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
        int alone = ~board.covered() & ~board.raised();
        for (int rest = board.onTable() & own; rest != 0; rest &= rest - 1) {
            int piece = Grid.first(rest);
            int cell = board.cellOf(piece);
            int role = role(piece);
            int state = state(piece);
            slots[base + piece * EACH] = FROM_ENEMY_QUEEN.input(role, state, Nearness.of(cell, enemyQueen));
            slots[base + piece * EACH + 1] = FROM_OWN_QUEEN.input(role, state, Nearness.coarse(cell, ownQueen));
            slots[base + piece * EACH + 2] = contact(piece, cell, role, state);
            int kind = 2 * Pieces.kind(piece) + (survey.pinned() >>> piece & 1);
            int company = COMPANY.input(kind, board.neighbours(cell, colour), board.neighbours(cell, colour ^ 1));
            slots[base + piece * EACH + 3] = company * (alone >>> piece & 1);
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

    /** Call this after each survey. It sorts all the pieces at once, since asking each would take unpredictable branches. */
    void findStates() {
        int raised = survey.free() & board.raised();
        int attacking = survey.attackers() & ~raised;
        int free = survey.free() & ~raised & ~attacking;
        int stuck = ~survey.free() & ~survey.pinned() & ~board.covered();
        stateOnes = survey.pinned() | free | raised;
        stateTwos = stuck | free;
        stateFours = attacking | raised;
    }

    private int state(int piece) {
        return (stateOnes >>> piece & 1) + 2 * (stateTwos >>> piece & 1) + 4 * (stateFours >>> piece & 1);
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
            int hostRingAlone = board.ring(host) & ~Ring.back(Grid.first(ring));
            if (Pieces.has(survey.pinned(), held) && !Ring.isBridge(hostRingAlone)) {
                return PINNING.input(role, Pieces.colour(held ^ piece), Pieces.kind(held));
            }
        }
        return TOUCHING.input(role, state == PINNED ? 1 : 0, Ring.shape(ring));
    }
}
