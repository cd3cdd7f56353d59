package org.igroteka.hive.rules;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.core.spi.Quote;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Grid;
import org.igroteka.hive.board.Moves;
import org.igroteka.hive.board.Pieces;

/** UHP's move strings: a piece, then a neighbour of its destination with a mark on the side where that lies. */
final class Notation {
    private static final String PASS = "pass";
    /** The marks for east, south-east and south-west. Each opposite direction has the same mark on the other side. */
    private static final String MARKS = "-\\/";

    private static final int SOUTH_WEST = 2;
    private static final int NORTH_EAST = 5;
    private static final String PIECE = "[wb][QSBGAMLP][1-3]?";
    private static final Pattern PIECE_NAME = Pattern.compile(PIECE, Pattern.CASE_INSENSITIVE);
    private static final Pattern MOVE = Pattern.compile(
            "(" + PIECE + ")(?:\\s++(?:\\.|([-/\\\\])?(" + PIECE + ")([-/\\\\])?))?", Pattern.CASE_INSENSITIVE);

    private Notation() {}

    static String write(Board board, int move) {
        if (move == Moves.PASS) {
            return PASS;
        }
        int piece = board.mover(move);
        String name = Pieces.name(piece);
        int to = Moves.to(move);
        if (board.height(to) > 0) {
            return name + " " + Pieces.name(board.top(to));
        }
        for (int ways = board.ring(to); ways != 0; ways &= ways - 1) {
            int reference = board.top(Grid.neighbour(to, Grid.first(ways)));
            if (reference != piece) {
                return name + " " + beside(reference, Grid.opposite(Grid.first(ways)));
            }
        }
        return board.onTable() == 0 ? name : name + " " + besideOwnStack(board, move);
    }

    /** A piece that steps off a stack may touch nothing else, and then names the piece that it uncovers. */
    private static String besideOwnStack(Board board, int move) {
        int from = Moves.from(move);
        int piece = board.lift(from);
        String text = beside(board.top(from), Grid.direction(from, Moves.to(move)));
        board.drop(piece, from);
        return text;
    }

    private static String beside(int reference, int direction) {
        char mark = MARKS.charAt(direction % MARKS.length());
        return isWesterly(direction) ? mark + Pieces.name(reference) : Pieces.name(reference) + mark;
    }

    private static boolean isWesterly(int direction) {
        return direction >= SOUTH_WEST && direction < NORTH_EAST;
    }

    static int read(Table table, String text) {
        MoveCheck referee = new MoveCheck(table);
        if (text.strip().equalsIgnoreCase(PASS)) {
            return referee.judgePass();
        }
        Matcher parts = MOVE.matcher(text.strip());
        if (!parts.matches() || (parts.group(2) != null && parts.group(4) != null)) {
            throw Refusal.BAD_NOTATION.about(Quote.of(text));
        }
        Board board = table.board();
        int piece = piece(table.ruleset(), parts.group(1));
        if (parts.group(3) == null) {
            if (board.onTable() != 0) {
                throw Refusal.BAD_NOTATION.about(Quote.of(text) + ", with no destination,");
            }
            return referee.judge(piece, Hex.CENTRE);
        }
        int reference = piece(table.ruleset(), parts.group(3));
        if (!Pieces.has(board.onTable(), reference)) {
            throw Refusal.REFERENCE_NOT_ON_TABLE.about(Pieces.name(reference));
        }
        int cell = board.cellOf(reference);
        boolean westerly = parts.group(2) != null;
        String mark = parts.group(westerly ? 2 : 4);
        if (mark != null) {
            int direction = MARKS.indexOf(mark);
            cell = Grid.neighbour(cell, isWesterly(direction) == westerly ? direction : Grid.opposite(direction));
        }
        return referee.judge(piece, table.hex(cell));
    }

    /** The one piece with this name. A kind with a single piece may carry the number 1. */
    static int piece(HiveRuleset ruleset, String name) {
        int pieces = piecesNamed(ruleset, name);
        if (Integer.bitCount(pieces) != 1) {
            throw Refusal.BAD_NOTATION.about(Quote.of(name));
        }
        return Grid.first(pieces);
    }

    /** The pieces that a name may mean: several for {@code wA}, and none if it is no name. */
    static int piecesNamed(HiveRuleset ruleset, String name) {
        if (!PIECE_NAME.matcher(name).matches()) {
            return 0;
        }
        int colour = Character.toLowerCase(name.charAt(0)) == 'w' ? Pieces.WHITE : Pieces.BLACK;
        int kind = Pieces.LETTERS.indexOf(Character.toUpperCase(name.charAt(1)));
        int pieces = Pieces.ofColour(colour) & Pieces.ofKind(kind) & ruleset.roster();
        if (name.length() > 2) {
            pieces &= Integer.lowestOneBit(pieces) << (name.charAt(2) - '1');
        }
        if (pieces == 0) {
            throw Refusal.PIECE_NOT_IN_GAME.about(name);
        }
        return pieces;
    }
}
