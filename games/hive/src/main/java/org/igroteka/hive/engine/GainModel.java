package org.igroteka.hive.engine;

import java.util.Arrays;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Grid;
import org.igroteka.hive.board.Moves;
import org.igroteka.hive.board.Pieces;
import org.igroteka.hive.board.Ring;
import org.igroteka.hive.eval.Nearness;

/**
 * Predicts how much a move raises the evaluation, and learns from every move that the search makes. Most Hive moves do
 * the same in one line as in the next, so a sum of four weights is a good guess: the piece leaving that cell and
 * reaching this one, and its kind leaving such a cell and reaching such another.
 */
final class GainModel {
    private static final int UNIT = 16;
    private static final int LARGEST_GAIN = 400;
    // Each weight moves by the error divided by its patience.
    private static final int CELL_PATIENCE = 4;
    private static final int ORIGIN_PATIENCE = 8;
    private static final int CLASS_PATIENCE = 16;

    // What a piece on a cell does to its neighbours. Below these, it pins an enemy piece of that kind.
    private static final int PINS_FRIEND = Pieces.KINDS;
    private static final int HANGS = PINS_FRIEND + 1;
    private static final int NESTLES = HANGS + 1;
    private static final int BRIDGES = NESTLES + 1;
    private static final int COVERS_FRIEND = BRIDGES + 1;
    private static final int COVERS_ENEMY = COVERS_FRIEND + 1;
    private static final int CONTACTS = 16;

    private static final int CLASSES = CONTACTS * Nearness.COARSE_CLASSES * 2;
    /** Each kind when placed, when walking, and when thrown by the enemy. */
    private static final int MOVERS = 3 * Pieces.KINDS;

    private static final int ARRIVALS = 0;
    private static final int DEPARTURES = ARRIVALS + Pieces.SLOTS * 2 * Grid.CELLS;
    private static final int ARRIVAL_CLASSES = DEPARTURES + Pieces.SLOTS * 2 * Grid.CELLS;
    private static final int DEPARTURE_CLASSES = ARRIVAL_CLASSES + MOVERS * CLASSES;
    private static final int TERM_BITS = 17;
    private static final int CLASS_BITS = 12;

    private final Board board;
    private final short[] weights = new short[DEPARTURE_CLASSES + MOVERS * CLASSES];

    GainModel(Board board) {
        this.board = board;
    }

    void reset() {
        Arrays.fill(weights, (short) 0);
    }

    /** The part of a move's terms that all moves of its piece share. */
    long origin(int move) {
        if (move == Moves.PASS) {
            return 0;
        }
        int piece = board.mover(move);
        int actor = piece * 2 + board.colour();
        if (Moves.isPlacement(move)) {
            return pack(actor, Pieces.kind(piece), 0, 0);
        }
        int from = Moves.from(move);
        int mover = Pieces.kind(piece) + Pieces.KINDS * (1 + (Pieces.colour(piece) ^ board.colour()));
        int under = board.levelOf(piece) > 0 ? board.beneath(piece) : Pieces.NONE;
        return pack(actor, mover, from, classOf(from, under));
    }

    /** The indexes of a move's four weights, packed. */
    long terms(long origin, int to) {
        return origin + to + ((long) classOf(to, board.height(to) > 0 ? board.top(to) : Pieces.NONE) << TERM_BITS);
    }

    /** From the bottom: arrival, arrival class, departure, departure class. The first two still lack the destination. */
    private static long pack(int actor, int mover, int from, int fromClass) {
        long half = (long) actor * Grid.CELLS + (((long) mover * CLASSES) << TERM_BITS);
        return half + ((half + from + ((long) fromClass << TERM_BITS)) << (TERM_BITS + CLASS_BITS));
    }

    static int arrival(long terms) {
        return (int) terms & ((1 << TERM_BITS) - 1);
    }

    private static int arrivalClass(long terms) {
        return ARRIVAL_CLASSES + ((int) (terms >> TERM_BITS) & ((1 << CLASS_BITS) - 1));
    }

    private static int departure(long terms) {
        return DEPARTURES + arrival(terms >> (TERM_BITS + CLASS_BITS));
    }

    private static int departureClass(long terms) {
        return DEPARTURE_CLASSES + (int) (terms >> (2 * TERM_BITS + CLASS_BITS));
    }

    int predict(long terms) {
        return sum(terms) / UNIT;
    }

    private int sum(long terms) {
        return weights[arrival(terms)]
                + weights[arrivalClass(terms)]
                + weights[departure(terms)]
                + weights[departureClass(terms)];
    }

    void learn(long terms, int gain) {
        int error = Math.max(-LARGEST_GAIN, Math.min(LARGEST_GAIN, gain)) * UNIT - sum(terms);
        weights[arrival(terms)] += (short) (error / CELL_PATIENCE);
        weights[departure(terms)] += (short) (error / ORIGIN_PATIENCE);
        weights[arrivalClass(terms)] += (short) (error / CLASS_PATIENCE);
        weights[departureClass(terms)] += (short) (error / CLASS_PATIENCE);
    }

    private int classOf(int cell, int under) {
        int colour = board.colour();
        int guarding = Nearness.of(cell, Nearness.queen(board, colour)) <= Nearness.BESIDE ? 1 : 0;
        int place = Nearness.coarse(cell, Nearness.queen(board, colour ^ 1)) * 2 + guarding;
        if (under != Pieces.NONE) {
            return place * CONTACTS + (Pieces.colour(under) == colour ? COVERS_FRIEND : COVERS_ENEMY);
        }
        return place * CONTACTS + contact(cell);
    }

    private int contact(int cell) {
        int ring = board.ring(cell);
        if (Integer.bitCount(ring) != 1) {
            return Ring.isBridge(ring) ? BRIDGES : NESTLES;
        }
        int host = Grid.neighbour(cell, Grid.first(ring));
        if (board.height(host) > 1 || Ring.isBridge(board.ring(host) & ~(1 << Grid.opposite(Grid.first(ring))))) {
            return HANGS;
        }
        return Pieces.colour(board.top(host)) == board.colour() ? PINS_FRIEND : Pieces.kind(board.top(host));
    }
}
