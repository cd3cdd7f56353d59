package org.igroteka.hive.board;

import static org.igroteka.hive.board.Grid.FULL_RING;
import static org.igroteka.hive.board.Grid.WRAP;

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
    public int make(int move) {
        int wasFrozen = frozen;
        frozen = Pieces.NONE;
        if (Moves.isMovement(move)) {
            frozen = lift(Moves.from(move));
            drop(frozen, Moves.to(move));
        } else if (move != Moves.PASS) {
            drop(mover(move), Moves.to(move));
        }
        colour ^= 1;
        return wasFrozen;
    }

    public void unmake(int move, int wasFrozen) {
        if (move != Moves.PASS) {
            int piece = lift(Moves.to(move));
            if (Moves.isMovement(move)) {
                drop(piece, Moves.from(move));
            }
        }
        colour ^= 1;
        frozen = wasFrozen;
    }

    /** Sets who acts, and the piece that moved last or {@link Pieces#NONE}. */
    public void setTurn(int colour, int frozen) {
        this.colour = colour;
        this.frozen = frozen;
    }

    /** Puts a piece that is off the table on top of a cell. */
    public void drop(int piece, int cell) {
        int level = height(cell);
        int whiteChange = whiteness(piece);
        if (level > 0) {
            int under = tops[cell];
            beneath[piece] = (byte) under;
            covered |= 1 << under;
            raised |= 1 << piece;
            whiteChange -= whiteness(under);
        }
        tops[cell] = (byte) piece;
        cells[piece] = cell;
        levels[piece] = (byte) level;
        onTable |= 1 << piece;
        cellSums += change(cell, ONE_LEVEL) + changeNeighbours(cell, level == 0 ? 1 : 0, whiteChange);
    }

    /** Takes the top piece off a cell, and returns it. */
    public int lift(int cell) {
        int piece = tops[cell];
        int level = levels[piece];
        int whiteChange = -whiteness(piece);
        if (level > 0) {
            int under = beneath[piece];
            tops[cell] = (byte) under;
            covered &= ~(1 << under);
            raised &= ~(1 << piece);
            whiteChange += whiteness(under);
        }
        onTable &= ~(1 << piece);
        cellSums += change(cell, -ONE_LEVEL) + changeNeighbours(cell, level == 0 ? -1 : 0, whiteChange);
        return piece;
    }

    private static int whiteness(int piece) {
        return (Pieces.colour(piece) ^ 1) * ONE_WHITE;
    }

    /** Each neighbour sees this cell from the opposite direction. */
    private long changeNeighbours(int cell, int presence, int white) {
        return change(cell + 1, (presence << 3) + white)
                + change(cell + 32, (presence << 4) + white)
                + change(cell + 31, (presence << 5) + white)
                + change(cell - 1, presence + white)
                + change(cell - 32, (presence << 1) + white)
                + change(cell - 31, (presence << 2) + white);
    }

    private long change(int cell, int amount) {
        int word = words[cell & WRAP];
        words[cell & WRAP] = (char) (word + amount);
        return CellSums.share(word + amount) - CellSums.share(word);
    }

    /** Hides an occupied cell from its neighbours' rings, or shows it again: a cheap lift for walking round the hive. */
    void toggleInRings(int cell) {
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            words[Grid.neighbour(cell, direction)] ^= (char) (1 << Grid.opposite(direction));
        }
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
        return cells[piece];
    }

    /** How many pieces lie under a piece on the table. */
    public int levelOf(int piece) {
        return levels[piece];
    }

    public int height(int cell) {
        return words[cell] >> 9;
    }

    /** The piece directly under a raised one. */
    public int beneath(int piece) {
        return beneath[piece];
    }

    /** The top piece of an occupied cell. */
    public int top(int cell) {
        return tops[cell];
    }

    public int ring(int cell) {
        return words[cell] & FULL_RING;
    }

    /** How many of a cell's neighbours have this colour on top. */
    public int neighbours(int cell, int colour) {
        int white = words[cell] >> 6 & 7;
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

    /** The set of kinds on top of a cell's neighbours. */
    public int kindsAround(int cell) {
        int kinds = 0;
        for (int ways = ring(cell); ways != 0; ways &= ways - 1) {
            kinds |= 1 << Pieces.kind(tops[Grid.neighbour(cell, Grid.first(ways))]);
        }
        return kinds;
    }

    /** The set of kinds that an uncovered piece moves as. */
    public int powers(int piece) {
        int kind = Pieces.kind(piece);
        if (kind != Pieces.MOSQUITO) {
            return 1 << kind;
        }
        return levels[piece] > 0 ? 1 << Pieces.BEETLE : kindsAround(cells[piece]) & ~(1 << Pieces.MOSQUITO);
    }
}
