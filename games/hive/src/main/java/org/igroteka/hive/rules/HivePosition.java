package org.igroteka.hive.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.igroteka.core.Action;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Grid;
import org.igroteka.hive.board.Perft;
import org.igroteka.hive.board.Pieces;
import org.jspecify.annotations.Nullable;

/** A Hive position in about 150 bytes. Whatever needs the rules lays it out on a fresh {@link Table}. */
public final class HivePosition implements Position {
    private static final Reason QUEEN_SURROUNDED = new Reason("queen-surrounded");
    private static final Reason BOTH_QUEENS_SURROUNDED = new Reason("both-queens-surrounded");

    private static final int PIECE_BITS = 5;

    private final HiveRuleset ruleset;
    /** Each piece under its cell's offset from the corner: cell by cell, and bottom up within one. */
    private final char[] layout;
    /** Just north and west of every piece. */
    private final Hex corner;

    private final int colour;
    private final int frozen;
    private final @Nullable Outcome outcome;

    HivePosition(HiveRuleset ruleset, Board board, Hex corner) {
        this.ruleset = ruleset;
        this.layout = layoutOf(board, corner);
        this.corner = corner;
        this.colour = board.colour();
        this.frozen = board.frozen();
        this.outcome = outcomeOf(board);
    }

    private static char[] layoutOf(Board board, Hex corner) {
        int[] sorted = new int[Integer.bitCount(board.onTable())];
        int count = 0;
        for (int rest = board.onTable(); rest != 0; rest &= rest - 1) {
            int piece = Grid.first(rest);
            int offset = (board.cellOf(piece) - corner.cell()) & Grid.WRAP;
            sorted[count++] = offset << Character.SIZE | board.levelOf(piece) << PIECE_BITS | piece;
        }
        Arrays.sort(sorted);
        char[] layout = new char[count];
        for (int i = 0; i < count; i++) {
            layout[i] = (char) ((sorted[i] >> Character.SIZE) << PIECE_BITS | pieceOf(sorted[i]));
        }
        return layout;
    }

    private static int pieceOf(int entry) {
        return entry & (Pieces.SLOTS - 1);
    }

    private static @Nullable Outcome outcomeOf(Board board) {
        boolean white = board.isSurrounded(Pieces.WHITE);
        if (white == board.isSurrounded(Pieces.BLACK)) {
            return white ? new Outcome.Draw(BOTH_QUEENS_SURROUNDED) : null;
        }
        return new Outcome.Win(white ? Side.SECOND : Side.FIRST, QUEEN_SURROUNDED);
    }

    /** A new board that holds this position. */
    public Board board() {
        Board board = ruleset.emptyBoard();
        for (char entry : layout) {
            board.drop(pieceOf(entry), (corner.cell() + (entry >> PIECE_BITS)) & Grid.WRAP);
        }
        board.setTurn(colour, frozen);
        return board;
    }

    public Table table() {
        return new Table(ruleset, board(), corner);
    }

    /** The same pieces under the other opening rule. */
    public HivePosition withTournament(boolean tournament) {
        return new HivePosition(ruleset.withTournament(tournament), board(), corner);
    }

    /** A cell and its pieces' names, from the bottom up. */
    public record Stack(Hex hex, List<String> pieces) {}

    /** The occupied cells, row by row from the north-west. */
    public List<Stack> stacks() {
        List<Stack> stacks = new ArrayList<>();
        int previous = -1;
        for (char entry : layout) {
            int offset = entry >> PIECE_BITS;
            if (offset != previous) {
                stacks.add(new Stack(Table.hexAt(corner, offset), new ArrayList<>(1)));
            }
            stacks.get(stacks.size() - 1).pieces().add(Pieces.name(pieceOf(entry)));
            previous = offset;
        }
        return stacks;
    }

    /** The piece that moved last, if that takes away a legal move. */
    public Optional<String> frozen() {
        return frozen == Pieces.NONE ? Optional.empty() : Optional.of(Pieces.name(frozen));
    }

    /** Where a piece such as {@code wA1} is, or nothing while it is in hand. */
    public Optional<Hex> hexOf(String piece) {
        int wanted = Notation.piece(ruleset, piece);
        for (char entry : layout) {
            if (pieceOf(entry) == wanted) {
                return Optional.of(Table.hexAt(corner, entry >> PIECE_BITS));
            }
        }
        return Optional.empty();
    }

    /**
     * The legal action that takes a piece to a cell. The first piece goes to 0,0 whatever cell is named.
     *
     * @throws org.igroteka.core.InputException as {@link #parseAction} does
     */
    public Action action(String piece, Hex to) {
        Table table = table();
        return table.action(new MoveCheck(table).judge(Notation.piece(ruleset, piece), to));
    }

    @Override
    public HiveRuleset ruleset() {
        return ruleset;
    }

    @Override
    public Side toAct() {
        return colour == Pieces.WHITE ? Side.FIRST : Side.SECOND;
    }

    @Override
    public boolean isTurnStart() {
        return true;
    }

    @Override
    public List<Action> legalActions() {
        Table table = table();
        return Arrays.stream(table.legalMoves()).mapToObj(table::action).toList();
    }

    @Override
    public Action parseAction(String text) {
        Table table = table();
        return table.action(table.parse(text));
    }

    @Override
    public HivePosition play(Action action) {
        Table table = table();
        table.board().make(table.parse(action.notation()));
        return table.position();
    }

    @Override
    public Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    @Override
    public String text() {
        return PositionString.write(this);
    }

    /** The layout counts from the hive's own corner, so only the pieces' numbers are left to drop. */
    @Override
    public Object repetitionKey() {
        StringBuilder key = new StringBuilder(layout.length + 1).append((char) colour);
        for (char entry : layout) {
            int piece = pieceOf(entry);
            int type =
                    (piece == frozen ? 2 * Pieces.KINDS : 0) + Pieces.colour(piece) * Pieces.KINDS + Pieces.kind(piece);
            key.append((char) (entry - piece + type));
        }
        return key.toString();
    }

    @Override
    public long perft(int depth) {
        if (depth < 0 || depth > MAX_PERFT_DEPTH) {
            throw new IllegalArgumentException("the depth must be from 0 to " + MAX_PERFT_DEPTH + ", not " + depth);
        }
        return Perft.count(board(), depth);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof HivePosition that
                && ruleset.equals(that.ruleset)
                && Arrays.equals(layout, that.layout)
                && corner.equals(that.corner)
                && colour == that.colour
                && frozen == that.frozen;
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(layout) * 2 + colour;
    }

    @Override
    public String toString() {
        return text();
    }
}
