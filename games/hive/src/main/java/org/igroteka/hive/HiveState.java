package org.igroteka.hive;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.igroteka.core.CommonError;
import org.igroteka.core.InputException;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Grid;
import org.igroteka.hive.board.Pieces;
import org.igroteka.hive.board.Pins;
import org.igroteka.hive.rules.Hex;
import org.igroteka.hive.rules.HivePosition;
import org.igroteka.hive.rules.Table;

/** Where the pieces of a Hive position are, read-only. White is the first side. */
public final class HiveState {
    /** The kinds of piece. */
    public enum Insect {
        QUEEN,
        SPIDER,
        BEETLE,
        GRASSHOPPER,
        ANT,
        MOSQUITO,
        LADYBUG,
        PILLBUG
    }

    /** A piece, with the name that moves give it, such as {@code wA1}. */
    public record Piece(Side side, Insect insect, String name) {
        @Override
        public String toString() {
            return name;
        }
    }

    /** A cell of the table. East is q + 1 and south-east is r + 1, and coordinates never shift during a game. */
    public record Cell(int q, int r) {
        /** The six cells around, clockwise from the east. */
        public List<Cell> neighbours() {
            return List.of(
                    new Cell(q + 1, r),
                    new Cell(q, r + 1),
                    new Cell(q - 1, r + 1),
                    new Cell(q - 1, r),
                    new Cell(q, r - 1),
                    new Cell(q + 1, r - 1));
        }

        @Override
        public String toString() {
            return q + "," + r;
        }
    }

    /** In the order of the board's kinds. */
    private static final List<Insect> INSECTS = List.of(Insect.values());

    private final Table table;
    private final Map<Cell, List<Piece>> stacks = new LinkedHashMap<>();
    private final Set<Cell> pinned = new HashSet<>();

    private HiveState(Table table) {
        this.table = table;
        Board board = table.board();
        for (int rest = board.onTable() & ~board.covered(); rest != 0; rest &= rest - 1) {
            int top = Grid.first(rest);
            List<Piece> stack = new ArrayList<>();
            for (int piece = top; stack.size() < board.height(board.cellOf(top)); piece = board.beneath(piece)) {
                stack.add(0, piece(piece));
            }
            stacks.put(cellOf(top), List.copyOf(stack));
        }
        for (int rest = Pins.among(board, board.onTable()); rest != 0; rest &= rest - 1) {
            pinned.add(cellOf(Grid.first(rest)));
        }
    }

    /**
     * The pieces of a position.
     *
     * @throws InputException with the code {@code unknown-ruleset} if it is a position of another game
     */
    public static HiveState of(Position position) {
        if (position instanceof HivePosition hive) {
            return new HiveState(hive.table());
        }
        throw new InputException(
                CommonError.UNKNOWN_RULESET,
                "a position of " + position.ruleset().id() + " is not one of hive");
    }

    /** Each occupied cell, with its pieces from the bottom up. */
    public Map<Cell, List<Piece>> stacks() {
        return Collections.unmodifiableMap(stacks);
    }

    /** The piece that can be seen on a cell, and that decides the cell's colour. */
    public Optional<Piece> top(Cell cell) {
        return Optional.ofNullable(stacks.get(cell)).map(stack -> stack.get(stack.size() - 1));
    }

    /** Where a side's queen is, covered or not, once she is placed. */
    public Optional<Cell> queen(Side side) {
        return table.board().hasQueenDown(colour(side))
                ? Optional.of(cellOf(Pieces.queen(colour(side))))
                : Optional.empty();
    }

    /** The pieces that a side has yet to place. */
    public List<Piece> hand(Side side) {
        List<Piece> hand = new ArrayList<>();
        for (int rest = table.board().inHand() & Pieces.ofColour(colour(side)); rest != 0; rest &= rest - 1) {
            hand.add(piece(Grid.first(rest)));
        }
        return List.copyOf(hand);
    }

    /** How many of the six cells around are occupied. A queen with six has lost. */
    public int occupiedAround(Cell cell) {
        return (int) cell.neighbours().stream().filter(stacks::containsKey).count();
    }

    /** Whether lifting the top piece of a cell would split the hive. */
    public boolean isPinned(Cell cell) {
        return pinned.contains(cell);
    }

    /** The piece that moved or was thrown last, where that takes away a legal move. */
    public Optional<Piece> frozen() {
        int frozen = table.board().frozen();
        return frozen == Pieces.NONE ? Optional.empty() : Optional.of(piece(frozen));
    }

    private Cell cellOf(int piece) {
        Hex hex = table.hex(table.board().cellOf(piece));
        return new Cell(hex.q(), hex.r());
    }

    private static int colour(Side side) {
        return side == Side.FIRST ? Pieces.WHITE : Pieces.BLACK;
    }

    private static Piece piece(int piece) {
        Side side = Pieces.colour(piece) == Pieces.WHITE ? Side.FIRST : Side.SECOND;
        return new Piece(side, INSECTS.get(Pieces.kind(piece)), Pieces.name(piece));
    }
}
