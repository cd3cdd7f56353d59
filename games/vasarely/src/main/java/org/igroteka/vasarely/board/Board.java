package org.igroteka.vasarely.board;

import static org.igroteka.vasarely.board.Cells.DARK;
import static org.igroteka.vasarely.board.Cells.LIGHT;
import static org.igroteka.vasarely.board.Pieces.HEXAGON;
import static org.igroteka.vasarely.board.Pieces.OKTA;
import static org.igroteka.vasarely.board.Pieces.ORION;
import static org.igroteka.vasarely.board.Pieces.PENTAGON;
import static org.igroteka.vasarely.board.Pieces.QUASAR;
import static org.igroteka.vasarely.board.Pieces.RHOMBUS;
import static org.igroteka.vasarely.board.Pieces.VEGA;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The one mutable board. It trusts its caller to make legal moves only, and allocates nothing to make them. */
public final class Board {
    private static final int UNDO_WORDS = 2;
    private static final int CENSUS_BITS = 4;

    /** Two words for each piece. Those of a side's {@link Pieces#NONE} hold all its pieces. */
    private final long[] words = new long[2 * Pieces.COUNT];

    private final byte[] pieces = new byte[Cells.COUNT];
    private final int[] oktas = new int[2];
    private final long[] undo;
    private int undoSize;
    private boolean allowsEnPassant;
    private int side;
    private int enPassant = Cells.NONE;
    private int quietPlies;
    private long key;
    private long vegaKey;
    /** How many there are of each piece, four bits to a piece. */
    private long census;

    /** An empty board on which this many moves can stand made at once. */
    public Board(int maxPlies) {
        undo = new long[maxPlies * UNDO_WORDS];
    }

    public Board load(Setup setup) {
        Arrays.fill(words, 0);
        Arrays.fill(pieces, (byte) Pieces.NONE);
        undoSize = 0;
        allowsEnPassant = setup.allowsEnPassant();
        side = setup.side();
        enPassant = setup.enPassant();
        quietPlies = setup.quietPlies();
        vegaKey = 0;
        census = 0;
        key = Zobrist.enPassant(enPassant)
                ^ (side == Pieces.COOL ? Zobrist.COOL_TO_MOVE : 0)
                ^ (allowsEnPassant ? 0 : Zobrist.NO_EN_PASSANT_RULE);
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            int piece = setup.pieceAt(cell);
            if (piece != Pieces.NONE) {
                put(piece, cell);
                key ^= Zobrist.piece(piece, cell);
            }
        }
        return this;
    }

    public Setup setup() {
        return new Setup(new String(pieces, StandardCharsets.ISO_8859_1), side, enPassant, quietPlies, allowsEnPassant);
    }

    public void make(int move) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        int piece = Moves.piece(move);
        int victimCell = Moves.victimCell(move);
        int victim = pieces[victimCell];
        beginPly(victim);
        if (victim != Pieces.NONE) {
            remove(victim, victimCell);
            key ^= Zobrist.piece(victim, victimCell);
            quietPlies = 0;
        }
        int arriving = arriving(move);
        remove(piece, from);
        put(arriving, to);
        key ^= Zobrist.piece(piece, from) ^ Zobrist.piece(arriving, to);
        if (Pieces.kind(piece) == VEGA) {
            quietPlies = 0;
            if (Math.abs(to - from) == 2 * Cells.NORTH
                    && allowsEnPassant
                    && vegasAttacking(side, (from + to) / 2) != 0) {
                enPassant = (from + to) / 2;
                key ^= Zobrist.enPassant(enPassant);
            }
        }
    }

    /** Takes back the last move made, which must be this one. */
    public void unmake(int move) {
        int victim = endPly();
        remove(arriving(move), Moves.to(move));
        put(Moves.piece(move), Moves.from(move));
        if (victim != Pieces.NONE) {
            put(victim, Moves.victimCell(move));
        }
    }

    /** Hands the move over. No rule allows this; a search uses it to ask what the opponent threatens. */
    public void makeNullMove() {
        beginPly(Pieces.NONE);
    }

    public void unmakeNullMove() {
        endPly();
    }

    private static int arriving(int move) {
        int promotion = Moves.promotion(move);
        return Moves.piece(move) + (promotion == Pieces.NONE ? 0 : promotion - VEGA);
    }

    private void beginPly(int victim) {
        undo[undoSize] = key;
        undo[undoSize + 1] = (long) quietPlies << 16 | enPassant << 8 | victim;
        undoSize += UNDO_WORDS;
        key ^= Zobrist.COOL_TO_MOVE ^ Zobrist.enPassant(enPassant);
        enPassant = Cells.NONE;
        quietPlies++;
        side ^= 1;
    }

    /** Undoes {@link #beginPly}, and returns the victim that it was given. */
    private int endPly() {
        undoSize -= UNDO_WORDS;
        key = undo[undoSize];
        long state = undo[undoSize + 1];
        quietPlies = (int) (state >> 16);
        enPassant = (int) (state >> 8) & Cells.MASK;
        side ^= 1;
        return (byte) state;
    }

    private void put(int piece, int cell) {
        toggle(piece, cell);
        census += censusUnit(piece);
        pieces[cell] = (byte) piece;
        if (Pieces.kind(piece) == OKTA) {
            oktas[Pieces.side(piece)] = cell;
        }
    }

    private void remove(int piece, int cell) {
        toggle(piece, cell);
        census -= censusUnit(piece);
        pieces[cell] = Pieces.NONE;
    }

    private static long censusUnit(int piece) {
        return 1L << (CENSUS_BITS * piece);
    }

    private void toggle(int piece, int cell) {
        int layer = layer(Pieces.side(piece), Cells.shade(cell));
        words[layer + Pieces.kind(piece)] ^= Cells.bit(cell);
        words[layer] ^= Cells.bit(cell);
        vegaKey ^= Pieces.kind(piece) == VEGA ? Zobrist.piece(piece, cell) : 0;
    }

    /** Where one side's words of one shade begin. Adding a constant kind to it lets the compiler merge bounds checks. */
    private static int layer(int owner, int shade) {
        return (2 * owner + shade) * Pieces.KINDS;
    }

    /** The side to move. */
    public int side() {
        return side;
    }

    /** See {@link Setup#enPassant}. */
    public int enPassant() {
        return enPassant;
    }

    public int quietPlies() {
        return quietPlies;
    }

    public long key() {
        return key;
    }

    /** A hash of the Vegas alone. */
    public long vegaKey() {
        return vegaKey;
    }

    public int pieceAt(int cell) {
        return pieces[cell];
    }

    /** The piece that a move would capture, or {@link Pieces#NONE}. */
    public int victim(int move) {
        return pieces[Moves.victimCell(move)];
    }

    public int okta(int owner) {
        return oktas[owner];
    }

    public long pieces(int owner, int kind, int shade) {
        return words[layer(owner, shade) + kind];
    }

    public long all(int owner, int shade) {
        return pieces(owner, Pieces.NONE, shade);
    }

    public long occupied(int shade) {
        return all(Pieces.WARM, shade) | all(Pieces.COOL, shade);
    }

    public long diagonalSliders(int owner, int shade) {
        return pieces(owner, RHOMBUS, shade) | pieces(owner, PENTAGON, shade);
    }

    public long straightSliders(int owner, int shade) {
        return pieces(owner, QUASAR, shade) | pieces(owner, PENTAGON, shade);
    }

    public int count(int owner, int kind) {
        return (int) (census >>> (CENSUS_BITS * Pieces.of(owner, kind))) & ((1 << CENSUS_BITS) - 1);
    }

    /** How many pieces a side has, its Okta included. */
    public int count(int owner) {
        return Long.bitCount(all(owner, DARK)) + Long.bitCount(all(owner, LIGHT));
    }

    /** Whether a side has more than its Okta and Vegas. */
    public boolean hasOfficers(int owner) {
        return count(owner) > count(owner, VEGA) + 1;
    }

    public boolean inCheck() {
        return attacks(side ^ 1, oktas[side]);
    }

    public boolean attacks(int attacker, int cell) {
        return attacks(attacker, cell, occupied(DARK), occupied(LIGHT));
    }

    /** Whether a side would attack a cell if these cells were the occupied ones. */
    public boolean attacks(int attacker, int cell, long dark, long light) {
        int shade = Cells.shade(cell);
        return (attackersOfShade(attacker, cell, dark, light)
                        | attackersOfOtherShade(attacker, cell, shade ^ 1, dark, light))
                != 0;
    }

    /** One word of a side's pieces that would attack a cell if these cells were the occupied ones. */
    public long attackers(int attacker, int cell, int shade, long dark, long light) {
        return shade == Cells.shade(cell)
                ? attackersOfShade(attacker, cell, dark, light)
                : attackersOfOtherShade(attacker, cell, shade, dark, light);
    }

    /** In the word of the cell's own shade. */
    long vegasAttacking(int attacker, int cell) {
        return Attacks.vega(attacker ^ 1, cell) & pieces(attacker, VEGA, Cells.shade(cell));
    }

    private long attackersOfShade(int attacker, int cell, long dark, long light) {
        int shade = Cells.shade(cell);
        long found = vegasAttacking(attacker, cell) | stepAndStraightAttackers(attacker, cell, shade, dark, light);
        long sliders = diagonalSliders(attacker, shade) & Attacks.diagonals(cell);
        return sliders == 0 ? found : found | (sliders & Attacks.rhombus(cell, shade == DARK ? dark : light));
    }

    private long attackersOfOtherShade(int attacker, int cell, int shade, long dark, long light) {
        return (Attacks.orion(cell) & pieces(attacker, ORION, shade))
                | stepAndStraightAttackers(attacker, cell, shade, dark, light);
    }

    private long stepAndStraightAttackers(int attacker, int cell, int shade, long dark, long light) {
        long found = (Attacks.hexagon(cell, shade) & pieces(attacker, HEXAGON, shade))
                | (Attacks.okta(cell, shade) & pieces(attacker, OKTA, shade));
        long sliders = straightSliders(attacker, shade) & Attacks.straights(cell, shade);
        return sliders == 0 ? found : found | (sliders & Attacks.quasar(cell, shade, dark, light));
    }
}
