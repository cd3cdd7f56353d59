package org.igroteka.hive.board;

import static org.igroteka.hive.board.Grid.FULL_RING;
import static org.igroteka.hive.board.Grid.WRAP;

import java.util.Arrays;

/**
 * The one mutable board. It trusts its callers and allocates nothing.
 *
 * <p>Each cell has a word: its {@link Ring} (6 bits), how many of those neighbours are white on top (3), and its own
 * height (3).
 */
public final class Board {
    static final int ONE_WHITE = 1 << 6;
    static final int ONE_LEVEL = 1 << 9;
    static final int WORD_BITS = 12;

    private static final int PLACED_BEFORE_QUEEN = 3;
    private static final int FROZEN_BITS = Long.SIZE - CellSums.BITS;

    private final char[] words = new char[Grid.CELLS];
    private final byte[] tops = new byte[Grid.CELLS];
    private final int[] cells = new int[Pieces.SLOTS];
    private final byte[] levels = new byte[Pieces.SLOTS];
    private final byte[] beneath = new byte[Pieces.SLOTS];
    private int roster;
    private boolean tournament;
    private int onTable;
    private int covered;
    private int raised;
    private int colour;
    private int frozen = Pieces.NONE;
    private long cellSums = CellSums.EMPTY_TABLE;

    /** An empty table, with the set of pieces in the game and whether the queen may not open. */
    public Board(int roster, boolean tournament) {
        this.roster = roster;
        this.tournament = tournament;
        Arrays.fill(tops, (byte) Pieces.NONE);
    }

    public void copyFrom(Board other) {
        while (onTable != 0) {
            lift(cells[Grid.first(onTable)]);
        }
        for (int level = 0; onTable != other.onTable; level++) {
            for (int rest = other.onTable; rest != 0; rest &= rest - 1) {
                if (other.levels[Grid.first(rest)] == level) {
                    drop(Grid.first(rest), other.cells[Grid.first(rest)]);
                }
            }
        }
        roster = other.roster;
        tournament = other.tournament;
        setTurn(other.colour, other.frozen);
    }

    /** Plays a legal move, and returns what {@link #unmake} needs besides it. */
    public long make(int move) {
        long undo = cellSums << FROZEN_BITS | (frozen - Pieces.NONE);
        frozen = Pieces.NONE;
        if (Moves.isMovement(move)) {
            frozen = lift(Moves.from(move));
            drop(frozen, Moves.to(move));
        } else if (move != Moves.PASS) {
            drop(mover(move), Moves.to(move));
        }
        colour ^= 1;
        return undo;
    }

    public void unmake(int move, long undo) {
        if (move != Moves.PASS) {
            int piece = unstack(Moves.to(move));
            restore(Moves.to(move), piece, -1);
            if (Moves.isMovement(move)) {
                stack(piece, Moves.from(move));
                restore(Moves.from(move), piece, 1);
            }
        }
        colour ^= 1;
        frozen = ((int) undo & ((1 << FROZEN_BITS) - 1)) + Pieces.NONE;
        cellSums = undo >>> FROZEN_BITS;
    }

    /** Sets who acts, and the piece that moved last or {@link Pieces#NONE}. */
    public void setTurn(int colour, int frozen) {
        this.colour = colour;
        this.frozen = frozen;
    }

    /** Puts a piece that is off the table on top of a cell. */
    public void drop(int piece, int cell) {
        stack(piece, cell);
        cellSums += changeAround(cell, piece, 1);
    }

    /** Takes the top piece off a cell, and returns it. */
    public int lift(int cell) {
        int piece = unstack(cell);
        cellSums += changeAround(cell, piece, -1);
        return piece;
    }

    private void stack(int piece, int cell) {
        int under = tops[cell & WRAP];
        if (under != Pieces.NONE) {
            covered |= 1 << under;
            raised |= 1 << piece;
        }
        beneath[piece] = (byte) under;
        tops[cell & WRAP] = (byte) piece;
        cells[piece] = cell;
        levels[piece] = (byte) height(cell);
        onTable |= 1 << piece;
    }

    private int unstack(int cell) {
        int piece = tops[cell & WRAP];
        int under = beneath[piece];
        tops[cell & WRAP] = (byte) under;
        covered &= ~(1 << under);
        raised &= ~(1 << piece);
        onTable &= ~(1 << piece);
        return piece;
    }

    /** The sign is 1 for a piece that has come, and -1 for one that has gone. Returns the change of the cell sums. */
    private long changeAround(int cell, int piece, int sign) {
        int presence = sign * isOnGround(piece);
        int white = sign * whiteChange(piece);
        // Each neighbour sees this cell from the opposite direction.
        return change(cell, sign * ONE_LEVEL)
                + change(cell + 1, (presence << 3) + white)
                + change(cell + 32, (presence << 4) + white)
                + change(cell + 31, (presence << 5) + white)
                + change(cell - 1, presence + white)
                + change(cell - 32, (presence << 1) + white)
                + change(cell - 31, (presence << 2) + white);
    }

    /** As {@link #changeAround}, at half the cost, where the sums are known. */
    private void restore(int cell, int piece, int sign) {
        int presence = sign * isOnGround(piece);
        int white = sign * whiteChange(piece);
        words[cell & WRAP] += (char) (sign * ONE_LEVEL);
        words[(cell + 1) & WRAP] += (char) ((presence << 3) + white);
        words[(cell + 32) & WRAP] += (char) ((presence << 4) + white);
        words[(cell + 31) & WRAP] += (char) ((presence << 5) + white);
        words[(cell - 1) & WRAP] += (char) (presence + white);
        words[(cell - 32) & WRAP] += (char) ((presence << 1) + white);
        words[(cell - 31) & WRAP] += (char) ((presence << 2) + white);
    }

    private int isOnGround(int piece) {
        return beneath[piece] >>> (Integer.SIZE - 1);
    }

    private int whiteChange(int piece) {
        return whiteness(piece) - whiteness(beneath[piece]);
    }

    /** Nothing for a black piece, or for none. */
    private static int whiteness(int piece) {
        return (~Pieces.colour(piece) & 1) * ONE_WHITE;
    }

    private long change(int cell, int amount) {
        int word = words[cell & WRAP];
        words[cell & WRAP] = (char) (word + amount);
        return CellSums.share(word + amount) - CellSums.share(word);
    }

    /** Hides an occupied cell from its neighbours' rings, or shows it again: a cheap lift for walking round the hive. */
    void toggleInRings(int cell) {
        words[(cell + 1) & WRAP] ^= (char) (1 << 3);
        words[(cell + 32) & WRAP] ^= (char) (1 << 4);
        words[(cell + 31) & WRAP] ^= (char) (1 << 5);
        words[(cell - 1) & WRAP] ^= (char) 1;
        words[(cell - 32) & WRAP] ^= (char) (1 << 1);
        words[(cell - 31) & WRAP] ^= (char) (1 << 2);
    }

    long cellSums() {
        return cellSums;
    }

    /** The sums with a lone piece lifted, right in all but their counts of places. */
    long cellSumsWithout(int cell) {
        return cellSums
                + shareWithout(cell, ONE_LEVEL)
                + shareWithout(cell + 1, 1 << 3)
                + shareWithout(cell + 32, 1 << 4)
                + shareWithout(cell + 31, 1 << 5)
                + shareWithout(cell - 1, 1)
                + shareWithout(cell - 32, 1 << 1)
                + shareWithout(cell - 31, 1 << 2);
    }

    private long shareWithout(int cell, int amount) {
        int word = words[cell & WRAP];
        return CellSums.share(word - amount) - CellSums.share(word);
    }

    public int roster() {
        return roster;
    }

    /** The colour to act. */
    public int colour() {
        return colour;
    }

    /** The piece that moved or was thrown on the last turn, or {@link Pieces#NONE}. */
    public int frozen() {
        return frozen;
    }

    public int onTable() {
        return onTable;
    }

    public int inHand() {
        return roster & ~onTable;
    }

    /** The pieces with another on top. */
    public int covered() {
        return covered;
    }

    /** The pieces on top of another. */
    public int raised() {
        return raised;
    }

    public int cellOf(int piece) {
        return cells[piece & (Pieces.SLOTS - 1)];
    }

    /** How many pieces lie under a piece on the table. */
    public int levelOf(int piece) {
        return levels[piece];
    }

    public int height(int cell) {
        return words[cell & WRAP] >> 9;
    }

    /** The piece directly under one on the table, or {@link Pieces#NONE}. */
    public int beneath(int piece) {
        return beneath[piece];
    }

    /** The top piece of a cell, or {@link Pieces#NONE}. */
    public int top(int cell) {
        return tops[cell & WRAP];
    }

    public int ring(int cell) {
        return words[cell & WRAP] & FULL_RING;
    }

    /** How many of a cell's neighbours have this colour on top. */
    public int neighbours(int cell, int colour) {
        int white = words[cell & WRAP] >> 6 & 7;
        return colour == Pieces.WHITE ? white : Integer.bitCount(ring(cell)) - white;
    }

    /** The number of empty cells that touch this colour and not the other. */
    public int places(int colour) {
        return CellSums.places(cellSums, colour);
    }

    /** Whether some empty cell has all six neighbours occupied. */
    public boolean hasHole() {
        return CellSums.pinholes(cellSums) > 0;
    }

    /** The piece that a placement or a movement takes. Of like pieces in hand, it is the lowest-numbered. */
    public int mover(int move) {
        return Moves.isMovement(move)
                ? tops[Moves.from(move)]
                : Grid.first(inHand() & Pieces.ofColour(colour) & Pieces.ofKind(Moves.kindPlaced(move)));
    }

    public boolean hasQueenDown(int colour) {
        return Pieces.has(onTable, Pieces.queen(colour));
    }

    public boolean mustPlaceQueen() {
        return !hasQueenDown(colour) && Integer.bitCount(onTable & Pieces.ofColour(colour)) >= PLACED_BEFORE_QUEEN;
    }

    public boolean mayPlaceQueen() {
        return !tournament || (onTable & Pieces.ofColour(colour)) != 0;
    }

    public boolean isSurrounded(int colour) {
        return hasQueenDown(colour) && ring(cells[Pieces.queen(colour)]) == FULL_RING;
    }

    public boolean isDecided() {
        return isSurrounded(Pieces.WHITE) || isSurrounded(Pieces.BLACK);
    }

    /** Whether two stacks pinch a step shut, for a piece that crosses on top of this many others. */
    public boolean isGated(int from, int direction, int crossingLevel) {
        return height(Grid.neighbour(from, direction + 1)) > crossingLevel
                && height(Grid.neighbour(from, direction + 5)) > crossingLevel;
    }

    /** The directions from a cell that have a stack on each hand, and so may be gated. */
    int betweenStacks(int cell) {
        int stacks = 0;
        for (int rest = raised; rest != 0; rest &= rest - 1) {
            stacks |= Reach.side(cells[Grid.first(rest)], cell);
        }
        int twice = stacks | stacks << Grid.DIRECTIONS;
        return (twice >> 1) & (twice >> (Grid.DIRECTIONS - 1)) & FULL_RING;
    }

    /** The set of pieces on top of a cell's neighbours. */
    public int piecesAround(int cell) {
        return onTable
                & (1 << top(cell + 1)
                        | 1 << top(cell + 32)
                        | 1 << top(cell + 31)
                        | 1 << top(cell - 1)
                        | 1 << top(cell - 32)
                        | 1 << top(cell - 31));
    }

    /** Whether two stacks stand high enough to shut a gate on a climbing piece. */
    public boolean mayHaveGates() {
        return (raised & (raised - 1)) != 0;
    }

    /** The set of kinds that an uncovered piece moves as. */
    public int powers(int piece) {
        int kind = Pieces.kind(piece);
        if (kind != Pieces.MOSQUITO) {
            return 1 << kind;
        }
        if (levels[piece] > 0) {
            return 1 << Pieces.BEETLE;
        }
        int around = piecesAround(cells[piece]);
        return Pieces.kindsIn(around | around >>> Pieces.queen(Pieces.BLACK), Pieces.WHITE) & ~(1 << Pieces.MOSQUITO);
    }
}
