package org.igroteka.core.record;

import java.util.StringJoiner;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Side;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.core.spi.Presenter;
import org.igroteka.core.spi.RecordDialect;
import org.igroteka.core.spi.Transcript;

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

    private MovetextWriter(HostedGame game) {
        dialect = game.dialect();
        presenter = game.presenter();
    }

    static String write(AnnotatedGame game, String result) {
        MovetextWriter writer = new MovetextWriter(HostedGame.of(game.start()));
        writer.line(game.mainLine(), GameRecord.from(game.start()), 0);
        if (writer.dialect.numbersEveryTurn() && !writer.text.isEmpty()) {
            writer.text.append('\n');
        }
        writer.put(result);
        return writer.text.append('\n').toString();
    }

    private void line(Line line, GameRecord start, int depth) {
        if (depth > Transcript.MAX_VARIATION_DEPTH) {
            throw new InputException(
                    "variations-too-deep", "variations may be " + Transcript.MAX_VARIATION_DEPTH + " deep at most");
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
        StringJoiner labels = new StringJoiner(",");
        GameRecord game = before;
        for (Action action : turn.turn().actions()) {
            GameRecord after = game.playLeniently(action.notation());
            labels.add(presenter.label(game.position(), after.lastAction().orElseThrow()));
            game = after;
        }
        StringBuilder move = new StringBuilder(number(before, interrupted)).append(labels);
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
