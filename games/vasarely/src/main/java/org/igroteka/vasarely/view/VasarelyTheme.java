package org.igroteka.vasarely.view;

import java.util.Arrays;
import org.igroteka.core.Action;
import org.igroteka.core.Position;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.core.spi.PuzzleTheme;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.MoveGenerator;
import org.igroteka.vasarely.board.Moves;
import org.igroteka.vasarely.board.Pieces;
import org.igroteka.vasarely.board.Survey;
import org.igroteka.vasarely.eval.Exchange;
import org.igroteka.vasarely.rules.VasarelyPosition;

/** The themes of Vasarely Chess's puzzles. */
public enum VasarelyTheme implements PuzzleTheme {
    /** The piece that moves can be taken, at a clear loss of material. */
    SACRIFICE,
    /** An attack that neither checks, captures nor promotes. */
    QUIET,
    DISCOVERED_CHECK,
    PROMOTION,
    CAPTURE,
    HEXAGON,
    OKTA,
    ENDGAME;

    /** Of both sides together, not counting Oktas and Vegas. */
    private static final int MOST_OFFICERS_IN_ENDGAME = 5;

    @Override
    public boolean fits(Puzzle.Aim aim, Position position, Action action) {
        VasarelyPosition start = VasarelyPosition.of(position);
        Board before = start.board();
        Board after = VasarelyPosition.of(position.play(action)).board();
        int move = start.move(action);
        int to = Moves.to(move);
        boolean captures = before.victim(move) != Pieces.NONE;
        boolean promotes = Moves.promotion(move) != Pieces.NONE;
        return switch (this) {
            case SACRIFICE ->
                !Exchange.gains(before, move, 1 - Exchange.CLEAR_GAIN)
                        && Arrays.stream(MoveGenerator.legalMoves(after)).anyMatch(reply -> Moves.to(reply) == to);
            case QUIET -> aim == Puzzle.Aim.WIN && !captures && !promotes && !after.inCheck();
            case DISCOVERED_CHECK ->
                Survey.checkers(after, after.side()).stream().anyMatch(cell -> cell != to);
            case PROMOTION -> promotes;
            case CAPTURE -> captures;
            case HEXAGON -> Moves.kind(move) == Pieces.HEXAGON;
            case OKTA -> Moves.kind(move) == Pieces.OKTA;
            case ENDGAME -> officers(before) <= MOST_OFFICERS_IN_ENDGAME;
        };
    }

    private static int officers(Board board) {
        int count = 0;
        for (int kind = Pieces.HEXAGON; kind <= Pieces.PENTAGON; kind++) {
            count += board.count(Pieces.WARM, kind) + board.count(Pieces.COOL, kind);
        }
        return count;
    }
}
