package org.igroteka.hive.rules;

import java.util.Arrays;
import org.igroteka.core.Action;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Grid;
import org.igroteka.hive.board.MoveGenerator;
import org.igroteka.hive.board.Moves;
import org.igroteka.hive.board.Pieces;

/** A mutable board for one thread, with the mapping between its wrapped grid, real coordinates and notation. */
public final class Table {
    private final HiveRuleset ruleset;
    private final Board board;
    private final MoveGenerator generator;
    private final int[] moves = new int[Moves.MAX];
    private final Hex corner;

    /** The hive and the cells beside it must lie within the grid's width to the east and south of the corner. */
    Table(HiveRuleset ruleset, Board board, Hex corner) {
        this.ruleset = ruleset;
        this.board = board;
        this.generator = new MoveGenerator(board);
        this.corner = corner;
    }

    public Board board() {
        return board;
    }

    HiveRuleset ruleset() {
        return ruleset;
    }

    /** The true coordinates of a cell in or beside the hive. */
    public Hex hex(int cell) {
        return hexAt(corner, (cell - corner.cell()) & Grid.WRAP);
    }

    static Hex hexAt(Hex corner, int offset) {
        return new Hex(corner.q() + offset % Grid.WIDTH, corner.r() + offset / Grid.WIDTH);
    }

    public int[] legalMoves() {
        return Arrays.copyOf(moves, generator.all(moves, 0));
    }

    public boolean isLegal(int move) {
        return !board.isDecided() && generator.isLegal(move, moves, 0);
    }

    /** The canonical spelling of a legal move. */
    public Action action(int move) {
        return new Action(Notation.write(board, move));
    }

    /** The legal move that a text means, or an {@link org.igroteka.core.InputException} with the rule that it breaks. */
    public int parse(String text) {
        return Notation.read(this, text);
    }

    /** The position on the board, which may be one move on from the one laid out. */
    HivePosition position() {
        int west = Integer.MAX_VALUE;
        int north = Integer.MAX_VALUE;
        for (int rest = board.onTable(); rest != 0; rest &= rest - 1) {
            Hex hex = hex(board.cellOf(Grid.first(rest)));
            west = Math.min(west, hex.q());
            north = Math.min(north, hex.r());
        }
        thawIfIdle();
        return new HivePosition(ruleset, board, board.onTable() == 0 ? corner : new Hex(west - 1, north - 1));
    }

    /** A frozen piece is part of the position only where it takes away a legal move. */
    private void thawIfIdle() {
        int frozen = board.frozen();
        if (frozen != Pieces.NONE) {
            int whileFrozen = generator.count(moves, 0);
            boolean onlyPass = whileFrozen == 1 && isLegal(Moves.PASS);
            board.setTurn(board.colour(), Pieces.NONE);
            if (generator.count(moves, 0) != whileFrozen || (onlyPass && !isLegal(Moves.PASS))) {
                board.setTurn(board.colour(), frozen);
            }
        }
    }
}
