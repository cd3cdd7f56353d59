package org.igroteka.core.record;

import org.igroteka.core.CommonError;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.core.dialect.RecordDialect;
import org.igroteka.core.spi.Presenter;
import org.igroteka.core.syntax.Escapes;
import org.igroteka.core.syntax.Glyphs;

/**
 * Writes the part of a PGN record that follows the tags. Where every turn has its own line, so has every comment,
 * because the programs that expect that layout read a line at a time.
 */
final class MovetextWriter {
    private static final int LINE_WIDTH = 80;

    private final StringBuilder text = new StringBuilder();
    private final RecordDialect dialect;
    private final Presenter presenter;
    private int lineStart;
    private String opening = "";

    MovetextWriter(RecordDialect dialect, Presenter presenter) {
        this.dialect = dialect;
        this.presenter = presenter;
    }

    String write(AnnotatedGame game, String result) {
        line(game.mainLine(), GameRecord.from(game.start()), 0);
        if (dialect.numbersEveryTurn() && !text.isEmpty()) {
            text.append('\n');
        }
        put(result);
        return text.append('\n').toString();
    }

    private void line(Line line, GameRecord start, int depth) {
        if (depth > RecordReader.MAX_VARIATION_DEPTH) {
            throw new InputException(
                    CommonError.VARIATIONS_TOO_DEEP,
                    "variations may be " + RecordReader.MAX_VARIATION_DEPTH + " deep at most");
        }
        comment(line.comment());
        GameRecord game = start;
        boolean interrupted = true;
        for (AnnotatedTurn turn : line.turns()) {
            GameRecord before = game;
            game = turn(turn, before, interrupted);
            comment(turn.comment());
            for (Line variation : turn.variations()) {
                opening = "(";
                line(variation, before, depth + 1);
                if (!opening.isEmpty()) {
                    put("");
                }
                text.append(')');
            }
            interrupted = !turn.comment().isEmpty() || !turn.variations().isEmpty();
        }
    }

    private GameRecord turn(AnnotatedTurn turn, GameRecord before, boolean interrupted) {
        GameRecord game = before.playLeniently(turn.turn().notation());
        String label = presenter.label(before.position(), new Turn(game.actionsFrom(before.size())));
        StringBuilder move = new StringBuilder(number(before, interrupted)).append(label);
        for (int nag : turn.nags()) {
            move.append(' ').append(Glyphs.write(nag));
        }
        put(move.toString());
        return game;
    }

    private String number(GameRecord game, boolean interrupted) {
        if (dialect.numbersEveryTurn() || game.position().toAct() == Side.FIRST) {
            return dialect.moveNumber(game) + ". ";
        }
        return interrupted ? dialect.moveNumber(game) + "... " : "";
    }

    private void comment(String comment) {
        if (!comment.isEmpty()) {
            // hivegame.com takes a line for a move if its first word has a digit, so the brace stands apart.
            put("{ " + Escapes.inComment(comment) + " }");
        }
    }

    private void put(String item) {
        String whole = opening + item;
        opening = "";
        if (!text.isEmpty()) {
            boolean fits = text.length() - lineStart + 1 + whole.length() < LINE_WIDTH;
            if (fits && !dialect.numbersEveryTurn()) {
                text.append(' ');
            } else {
                lineStart = text.append('\n').length();
            }
        }
        text.append(whole);
    }
}
