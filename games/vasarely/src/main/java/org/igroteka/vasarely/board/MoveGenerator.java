package org.igroteka.vasarely.board;

import static org.igroteka.vasarely.board.Cells.DARK;
import static org.igroteka.vasarely.board.Cells.LIGHT;
import static org.igroteka.vasarely.board.Pieces.HEXAGON;
import static org.igroteka.vasarely.board.Pieces.OKTA;
import static org.igroteka.vasarely.board.Pieces.ORION;
import static org.igroteka.vasarely.board.Pieces.PENTAGON;
import static org.igroteka.vasarely.board.Pieces.VEGA;

/**
 * Lists or counts legal moves straight from the pins and checks, without trying any. Call {@link #prepare} in each new
 * position; what it finds holds whenever the board is back there, so a search keeps one generator for each ply.
 */
public final class MoveGenerator {
    /** Captures and promotions. */
    public static final int NOISY = 1;

    public static final int QUIET = 2;
    public static final int ALL = NOISY | QUIET;

    private static final int[] COUNT_ONLY = {};

    private final Board board;
    private final Restraints restraints = new Restraints();
    private final OktaSteps oktaSteps = new OktaSteps();
    private int side;
    private long dark;
    private long light;
    private int[] list = COUNT_ONLY;
    private int size;

    public MoveGenerator(Board board) {
        this.board = board;
    }

    /** The legal moves in a new array, for callers that are in no hurry. */
    public static int[] legalMoves(Board board) {
        MoveGenerator generator = new MoveGenerator(board).prepare();
        int[] moves = new int[generator.count()];
        generator.generate(ALL, moves, 0);
        return moves;
    }

    public MoveGenerator prepare() {
        side = board.side();
        dark = board.occupied(DARK);
        light = board.occupied(LIGHT);
        restraints.find(board, side);
        return this;
    }

    public boolean inCheck() {
        return restraints.inCheck();
    }

    public int count() {
        return generate(ALL, COUNT_ONLY, 0);
    }

    /** Writes the moves of a sort from {@code start} on, and returns where they end. */
    public int generate(int sort, int[] moves, int start) {
        list = moves;
        size = start;
        long darkWanted = wanted(sort, DARK);
        long lightWanted = wanted(sort, LIGHT);
        long darkTargets = darkWanted & restraints.answers(DARK);
        long lightTargets = lightWanted & restraints.answers(LIGHT);
        addVegas(sort, DARK);
        addVegas(sort, LIGHT);
        addPieces(DARK, darkTargets, lightTargets);
        addPieces(LIGHT, lightTargets, darkTargets);
        addStraights(DARK, darkTargets, lightTargets);
        addStraights(LIGHT, darkTargets, lightTargets);
        if ((restraints.shields(DARK) | restraints.shields(LIGHT)) != 0) {
            addPinned(DARK, darkTargets, lightTargets);
            addPinned(LIGHT, darkTargets, lightTargets);
        }
        oktaSteps.find(board, side, darkWanted, lightWanted);
        add(board.okta(side), oktaSteps.of(DARK), DARK);
        add(board.okta(side), oktaSteps.of(LIGHT), LIGHT);
        if (board.enPassant() != Cells.NONE && (sort & NOISY) != 0) {
            addEnPassant();
        }
        return size;
    }

    /** Whether a move that was legal in some position is legal in this one. */
    public boolean isLegal(int move) {
        int piece = Moves.piece(move);
        int from = Moves.from(move);
        int to = Moves.to(move);
        int shade = Cells.shade(to);
        if (move == Moves.NONE || board.pieceAt(from) != piece || Pieces.side(piece) != side) {
            return false;
        }
        if (Moves.isEnPassant(move)) {
            return to == board.enPassant() && isSafeEnPassant(move);
        }
        long target = Cells.bit(to) & ~board.all(side, shade);
        if (Pieces.kind(piece) == OKTA) {
            return target != 0 && isSafeForOkta(to);
        }
        target &= restraints.answers(shade) & restraints.leash(from, shade);
        if (Pieces.kind(piece) != VEGA) {
            return (target & Attacks.of(piece, from, shade, dark, light)) != 0;
        }
        boolean captures = (to - from) % Cells.NORTH != 0;
        boolean jumps = Math.abs(to - from) == 2 * Cells.NORTH && board.pieceAt((from + to) / 2) != Pieces.NONE;
        return target != 0 && !jumps && captures == (board.pieceAt(to) != Pieces.NONE);
    }

    /** Whether the side to move can capture en passant without exposing its Okta. */
    public boolean hasEnPassant() {
        list = COUNT_ONLY;
        size = 0;
        if (board.enPassant() != Cells.NONE) {
            addEnPassant();
        }
        return size > 0;
    }

    private long occupied(int shade) {
        return shade == DARK ? dark : light;
    }

    private long wanted(int sort, int shade) {
        return ((sort & NOISY) == 0 ? 0 : board.all(side ^ 1, shade)) | ((sort & QUIET) == 0 ? 0 : ~occupied(shade));
    }

    /** Adds the steps, leaps and diagonal moves from one shade. The targets are those of that shade and of the other. */
    private void addPieces(int shade, long same, long other) {
        long free = ~restraints.shields(shade);
        for (long rest = board.pieces(side, ORION, shade) & free; rest != 0; rest &= rest - 1) {
            int from = Cells.first(rest, shade);
            add(from, Attacks.orion(from) & other, shade ^ 1);
        }
        for (long rest = board.pieces(side, HEXAGON, shade) & free; rest != 0; rest &= rest - 1) {
            int from = Cells.first(rest, shade);
            add(from, Attacks.hexagon(from, shade) & same, shade);
            add(from, Attacks.hexagon(from, shade ^ 1) & other, shade ^ 1);
        }
        for (long rest = board.diagonalSliders(side, shade) & free; rest != 0; rest &= rest - 1) {
            int from = Cells.first(rest, shade);
            add(from, Attacks.rhombus(from, occupied(shade)) & same, shade);
        }
    }

    private void addStraights(int shade, long darkTargets, long lightTargets) {
        for (long rest = board.straightSliders(side, shade) & ~restraints.shields(shade); rest != 0; rest &= rest - 1) {
            int from = Cells.first(rest, shade);
            long onDark = Attacks.quasar(from, DARK, dark, light);
            long onLight = Attacks.quasar(from, LIGHT, dark, light);
            add(from, onDark & darkTargets, DARK);
            add(from, onLight & lightTargets, LIGHT);
        }
    }

    /** Adds the pinned pieces, but for Vegas, that stand on one shade. */
    private void addPinned(int shade, long darkTargets, long lightTargets) {
        long pinned = board.all(side, shade) & ~board.pieces(side, VEGA, shade) & restraints.shields(shade);
        for (; pinned != 0; pinned &= pinned - 1) {
            int from = Cells.first(pinned, shade);
            int piece = board.pieceAt(from);
            add(from, Attacks.of(piece, from, DARK, dark, light) & darkTargets & restraints.leash(from, DARK), DARK);
            add(
                    from,
                    Attacks.of(piece, from, LIGHT, dark, light) & lightTargets & restraints.leash(from, LIGHT),
                    LIGHT);
        }
    }

    private boolean isSafeForOkta(int to) {
        int from = board.okta(side);
        return !board.attacks(side ^ 1, to, dark ^ Cells.only(from, DARK), light ^ Cells.only(from, LIGHT));
    }

    private void addVegas(int sort, int shade) {
        long vegas = board.pieces(side, VEGA, shade);
        long same = restraints.answers(shade);
        long other = restraints.answers(shade ^ 1);
        addVegaMoves(sort, vegas & ~restraints.shields(shade), shade, same, other);
        for (long pinned = vegas & restraints.shields(shade); pinned != 0; pinned &= pinned - 1) {
            int from = Cells.first(pinned, shade);
            addVegaMoves(
                    sort,
                    Cells.bit(from),
                    shade,
                    same & restraints.leash(from, shade),
                    other & restraints.leash(from, shade ^ 1));
        }
    }

    private void addVegaMoves(int sort, long vegas, int shade, long same, long other) {
        int forward = Cells.forward(side);
        int lastRank = side == Pieces.WARM ? Cells.SIZE - 1 : 0;
        long stepped = Cells.shift(vegas, shade, forward) & ~occupied(shade ^ 1);
        long promoting = Cells.onRank(lastRank, shade ^ 1);
        if ((sort & QUIET) != 0) {
            long mayGoOn = stepped & Cells.onRank(side == Pieces.WARM ? 2 : Cells.SIZE - 3, shade ^ 1);
            addSteps(stepped & other & ~promoting, shade ^ 1, forward);
            addSteps(Cells.shift(mayGoOn, shade ^ 1, forward) & ~occupied(shade) & same, shade, 2 * forward);
        }
        if ((sort & NOISY) != 0) {
            long victims = board.all(side ^ 1, shade) & same;
            long west = Cells.shift(vegas, shade, forward - 1) & victims;
            long east = Cells.shift(vegas, shade, forward + 1) & victims;
            long last = Cells.onRank(lastRank, shade);
            addSteps(west & ~last, shade, forward - 1);
            addSteps(east & ~last, shade, forward + 1);
            if (((stepped & promoting) | ((west | east) & last)) != 0) {
                addPromotions(stepped & other & promoting, shade ^ 1, forward);
                addPromotions(west & last, shade, forward - 1);
                addPromotions(east & last, shade, forward + 1);
            }
        }
    }

    private void addEnPassant() {
        int to = board.enPassant();
        for (long rest = board.vegasAttacking(side, to); rest != 0; rest &= rest - 1) {
            int move = Moves.enPassant(Moves.of(Pieces.of(side, VEGA), Cells.first(rest, Cells.shade(to)), to));
            if (isSafeEnPassant(move)) {
                addOne(move);
            }
        }
    }

    /** Two Vegas leave their cells at once, which no pin foresees, so the Okta's attackers are found afresh. */
    private boolean isSafeEnPassant(int move) {
        long darkAfter = dark ^ changed(move, DARK);
        long lightAfter = light ^ changed(move, LIGHT);
        int okta = board.okta(side);
        return (board.attackers(side ^ 1, okta, DARK, darkAfter, lightAfter) & darkAfter) == 0
                && (board.attackers(side ^ 1, okta, LIGHT, darkAfter, lightAfter) & lightAfter) == 0;
    }

    private static long changed(int enPassant, int shade) {
        return Cells.only(Moves.from(enPassant), shade)
                | Cells.only(Moves.to(enPassant), shade)
                | Cells.only(Moves.victimCell(enPassant), shade);
    }

    private void add(int from, long targets, int shade) {
        if (list == COUNT_ONLY) {
            size += Long.bitCount(targets);
            return;
        }
        int departure = Moves.of(board.pieceAt(from), from, 0);
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            list[size++] = departure | Cells.first(rest, shade);
        }
    }

    private void addSteps(long targets, int shade, int step) {
        if (list == COUNT_ONLY) {
            size += Long.bitCount(targets);
            return;
        }
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            int to = Cells.first(rest, shade);
            list[size++] = Moves.of(Pieces.of(side, VEGA), to - step, to);
        }
    }

    private void addPromotions(long targets, int shade, int step) {
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            int to = Cells.first(rest, shade);
            for (int kind = PENTAGON; kind >= HEXAGON; kind--) {
                addOne(Moves.promoting(Moves.of(Pieces.of(side, VEGA), to - step, to), kind));
            }
        }
    }

    private void addOne(int move) {
        if (list != COUNT_ONLY) {
            list[size] = move;
        }
        size++;
    }
}
