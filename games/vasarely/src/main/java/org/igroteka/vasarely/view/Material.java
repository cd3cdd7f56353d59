package org.igroteka.vasarely.view;

import org.igroteka.core.Position;
import org.igroteka.core.spi.Cause;
import org.igroteka.core.spi.Cause.Kind;
import org.igroteka.core.spi.Contrasts;
import org.igroteka.core.spi.Sequel;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.MoveGenerator;
import org.igroteka.vasarely.board.Moves;
import org.igroteka.vasarely.board.Pieces;
import org.igroteka.vasarely.board.Survey;
import org.igroteka.vasarely.eval.Exchange;
import org.igroteka.vasarely.rules.VasarelyPosition;

/** The pieces that a line loses or fails to win for a side, and how. */
record Material(Sequel played, Sequel better, int side) {
    /** Less than this is a trade of near equals. */
    private static final int NOTICEABLE = 95;

    private static final double WEIGHT_OF_A_VEGA = 2;
    private static final int NO_TURN = -1;

    void compare(Contrasts found) {
        if (played.turns().size() < 2 || better.turns().isEmpty()) {
            return;
        }
        int start = balance(board(played.start()));
        int left = settled(played.end());
        int kept = settled(better.end());
        if (kept - left < NOTICEABLE) {
            return;
        }
        int lost = Math.min(start, kept) - left;
        if (lost >= NOTICEABLE) {
            noteLoss(lost, start - left, found);
        }
        int missed = kept - Math.max(start, left);
        int capture = costliestCapture(better, side ^ 1);
        if (missed >= NOTICEABLE && capture != NO_TURN) {
            int cell = traced(better, capture, Moves.victimCell(move(better, capture)), 0);
            // The played turn may have taken that very piece.
            if (Moves.victimCell(move(played, 0)) != cell) {
                note(Kind.MISSES_CAPTURE, cell, missed, found);
            }
        }
    }

    private void noteLoss(int blame, int lost, Contrasts found) {
        for (int turn = 1; turn < played.turns().size(); turn += 2) {
            int move = move(played, turn);
            if (Moves.promotion(move) != Pieces.NONE) {
                String cell = Cells.name(traced(played, turn, Moves.from(move), 1));
                found.add(Cause.at(Kind.ALLOWS_PROMOTION, cell), weight(blame));
                return;
            }
        }
        int turn = costliestCapture(played, side);
        if (turn != NO_TURN) {
            int cell = Moves.victimCell(move(played, turn));
            note(manner(turn, cell, lost), traced(played, turn, cell, 1), blame, found);
        }
    }

    private Kind manner(int turn, int cell, int lost) {
        Board board = board(played.positions().get(turn));
        if (turn > 1 && isFork(turn, cell)) {
            return Kind.LOSES_TO_FORK;
        }
        if (turn > 1 && Survey.pinned(board, side).contains(cell)) {
            return Kind.LOSES_TO_PIN;
        }
        if (Exchange.value(board.pieceAt(cell)) - lost > 2 * Exchange.CLEAR_GAIN) {
            return Kind.TRADES_DOWN;
        }
        return turn == 1 ? Kind.HANGS_PIECE : Kind.LOSES_PIECE;
    }

    /** Whether the capturer had just come to attack both its victim and the Okta or a piece that then ran. */
    private boolean isFork(int turn, int victim) {
        int forker = Moves.from(move(played, turn));
        int answer = move(played, turn - 1);
        Board forked = board(played.positions().get(turn - 1));
        if (Moves.to(move(played, turn - 2)) != forker || Moves.to(answer) == victim) {
            return false;
        }
        return attacks(forked, forker, victim)
                && (attacks(forked, forker, forked.okta(side)) || attacks(forked, forker, Moves.from(answer)));
    }

    private boolean attacks(Board board, int from, int cell) {
        return Survey.attackers(board, side ^ 1, cell).contains(from);
    }

    private void note(Kind kind, int shownCell, int worth, Contrasts found) {
        String piece = Pieces.name(board(played.shown()).pieceAt(shownCell));
        found.piece(kind, piece, Cells.name(shownCell), weight(worth));
    }

    private static double weight(int worth) {
        return WEIGHT_OF_A_VEGA * worth / Exchange.CLEAR_GAIN;
    }

    /** The turn that takes the best piece of an owner's for which none of the same kind is taken back. */
    private static int costliestCapture(Sequel line, int owner) {
        int[] deficit = new int[Pieces.KINDS];
        int[] turns = new int[Pieces.KINDS];
        for (int turn = line.turns().size() - 1; turn >= 0; turn--) {
            int victim = board(line.positions().get(turn)).victim(move(line, turn));
            if (victim != Pieces.NONE && Pieces.side(victim) == owner) {
                deficit[Pieces.kind(victim)]++;
                turns[Pieces.kind(victim)] = turn;
            } else if (victim != Pieces.NONE) {
                deficit[Pieces.kind(victim)]--;
            }
        }
        for (int kind = Pieces.PENTAGON; kind >= Pieces.VEGA; kind--) {
            if (deficit[kind] > 0) {
                return turns[kind];
            }
        }
        return NO_TURN;
    }

    /** Where the piece that is on a cell before one turn stood before an earlier one. */
    private static int traced(Sequel line, int turn, int cell, int earlier) {
        int at = cell;
        for (int back = turn - 1; back >= earlier; back--) {
            int move = move(line, back);
            at = Moves.to(move) == at ? Moves.from(move) : at;
        }
        return at;
    }

    /** The balance once the side to act has made its best exchange, since a line may stop in the middle of one. */
    private int settled(Position position) {
        Board board = board(position);
        int gain = 0;
        for (int move : MoveGenerator.legalMoves(board)) {
            while (Exchange.gains(board, move, gain + 10)) {
                gain += 10;
            }
        }
        return balance(board) + (board.side() == side ? gain : -gain);
    }

    private int balance(Board board) {
        int sum = 0;
        for (int kind = Pieces.VEGA; kind < Pieces.OKTA; kind++) {
            sum += Exchange.value(kind) * (board.count(side, kind) - board.count(side ^ 1, kind));
        }
        return sum;
    }

    private static int move(Sequel line, int turn) {
        return VasarelyPosition.of(line.positions().get(turn))
                .move(line.turns().get(turn).actions().get(0));
    }

    private static Board board(Position position) {
        return VasarelyPosition.of(position).board();
    }
}
