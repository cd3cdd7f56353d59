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

    /** By ring, then by whether the one neighbour would stay put anyway: a row of {@link #CONTACT}. */
    private static final byte[] FOOTINGS = new byte[2 * (Grid.FULL_RING + 1)];
    /** Rows by the piece touched, numbered as if the mover were White: on top of it, pinning it, and three alike. */
    private static final byte[] CONTACT = new byte[5 * Pieces.SLOTS];

    static {
        for (int ring = 0; ring <= Grid.FULL_RING; ring++) {
            boolean leaf = Integer.bitCount(ring) == 1;
            FOOTINGS[2 * ring] = (byte) (leaf ? 1 : 3 + Ring.bridgeBit(ring));
            FOOTINGS[2 * ring + 1] = (byte) (leaf ? 2 : 3 + Ring.bridgeBit(ring));
        }
        for (int piece = 0; piece < Pieces.SLOTS; piece++) {
            boolean friend = Pieces.colour(piece) == Pieces.WHITE;
            int[] rows = {
                friend ? COVERS_FRIEND : COVERS_ENEMY,
                friend ? PINS_FRIEND : Pieces.kind(piece),
                HANGS,
                NESTLES,
                BRIDGES
            };
            for (int row = 0; row < rows.length; row++) {
                CONTACT[row * Pieces.SLOTS + piece] = (byte) rows[row];
            }
        }
    }

    private final Board board;
    private final short[] weights = new short[DEPARTURE_CLASSES + MOVERS * CLASSES];
    private int ownQueen;
    private int enemyQueen;

    GainModel(Board board) {
        this.board = board;
    }

    void reset() {
        Arrays.fill(weights, (short) 0);
    }

    /** Call this in each new position, before asking for terms. */
    void prepare() {
        ownQueen = Nearness.queen(board, board.colour());
        enemyQueen = Nearness.queen(board, board.colour() ^ 1);
    }

    /** The indexes of a move's four weights, packed, for a caller that has only the one move. */
    long terms(int move) {
        prepare();
        return terms(origin(move), Moves.to(move));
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
        return pack(actor, mover, from, classOf(from, board.beneath(piece)));
    }

    /** The indexes of a move's four weights, packed. */
    long terms(long origin, int to) {
        return origin + to + ((long) classOf(to, board.top(to)) << TERM_BITS);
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

    /** It picks by arithmetic and a table, since the cases come in no order that a processor could predict. */
    private int classOf(int cell, int under) {
        int colour = board.colour();
        int guarding = (Nearness.of(cell, ownQueen) - Nearness.BESIDE - 1) >>> (Integer.SIZE - 1);
        int place = Nearness.coarse(cell, enemyQueen) * 2 + guarding;
        int ring = board.ring(cell);
        int way = Grid.first(ring | 1 << Grid.DIRECTIONS);
        int host = Grid.neighbour(cell, way);
        int held = Ring.bridgeBit(board.ring(host) & ~Ring.back(way)) | (1 - board.height(host)) >>> (Integer.SIZE - 1);
        int onGround = under >> (Integer.SIZE - 1);
        int touched = ((board.top(host) & onGround) | (under & ~onGround)) ^ Pieces.queen(colour);
        int footing = FOOTINGS[ring << 1 | held] & onGround;
        return place * CONTACTS + CONTACT[footing * Pieces.SLOTS + (touched & (Pieces.SLOTS - 1))];
    }
}
