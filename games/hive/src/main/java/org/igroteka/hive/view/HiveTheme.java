package org.igroteka.hive.view;

import org.igroteka.core.Action;
import org.igroteka.core.Position;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.core.spi.PuzzleTheme;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Moves;
import org.igroteka.hive.board.Pieces;
import org.igroteka.hive.board.Pins;
import org.igroteka.hive.rules.HivePosition;
import org.igroteka.hive.rules.Routes;
import org.igroteka.hive.rules.Table;

/** The themes of Hive's puzzles. */
public enum HiveTheme implements PuzzleTheme {
    BASE_GAME,
    EXPANSIONS,
    MOSQUITO,
    LADYBUG,
    /** A piece is carried to a cell that it could not have reached by itself. */
    THROW,
    GRASSHOPPER,
    CLIMB,
    PLACEMENT,
    /** An enemy piece comes to hold the hive together. */
    PIN,
    /** An attack that fills no cell beside the queen. */
    QUIET,
    /** A defence that frees a cell beside the queen, or takes her to where she has more. */
    ROOM;

    @Override
    public boolean fits(Puzzle.Aim aim, Position position, Action action) {
        HivePosition hive = (HivePosition) position;
        Table table = hive.table();
        Board before = table.board();
        Board after = hive.play(action).board();
        int move = table.parse(action.notation());
        int own = before.colour();
        int enemy = own ^ 1;
        boolean walks = Moves.isMovement(move) && walks(before, move);
        int walker = walks ? Pieces.kind(before.mover(move)) : Pieces.NONE;
        return switch (this) {
            case BASE_GAME -> before.roster() == Pieces.BASE;
            case EXPANSIONS -> before.roster() != Pieces.BASE;
            case MOSQUITO -> walker == Pieces.MOSQUITO;
            case LADYBUG -> walker == Pieces.LADYBUG;
            case THROW -> Moves.isMovement(move) && !walks;
            case GRASSHOPPER -> walker == Pieces.GRASSHOPPER;
            case CLIMB -> walks && before.height(Moves.to(move)) > 0;
            case PLACEMENT -> Moves.isPlacement(move);
            case PIN -> (pinned(after, enemy) & ~pinned(before, enemy) & ~before.covered()) != 0;
            case QUIET -> aim == Puzzle.Aim.WIN && siege(after, enemy) <= siege(before, enemy);
            case ROOM -> aim == Puzzle.Aim.DEFEND && siege(after, own) < siege(before, own);
        };
    }

    private static boolean walks(Board board, int move) {
        int piece = board.mover(move);
        return Pieces.colour(piece) == board.colour() && Routes.of(board, piece).containsKey(Moves.to(move));
    }

    private static int pinned(Board board, int colour) {
        return Pins.among(board, board.onTable() & Pieces.ofColour(colour));
    }

    private static int siege(Board board, int colour) {
        return board.hasQueenDown(colour) ? Integer.bitCount(board.ring(board.cellOf(Pieces.queen(colour)))) : 0;
    }
}
