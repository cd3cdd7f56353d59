package org.igroteka.lab.selfplay;

import java.util.Optional;
import org.igroteka.core.Game;
import org.igroteka.core.Position;
import org.igroteka.core.engine.Score;

/**
 * One searched position of a self-play game, kept as a line of tab-separated fields in this order. A score is
 * centipoints, or {@code #N} and {@code #-N} for a forced win and loss.
 *
 * @param game the number of the game, which seeds it
 * @param result 1, 0.5 or 0; like the score, for the side to act
 */
public record Sample(int game, String ruleset, String position, String bestTurn, Score score, double result) {
    private static final int FIELDS = 6;

    public Position parsePosition(Game rules) {
        return rules.ruleset(ruleset).parse(position);
    }

    String toLine() {
        return String.join(
                "\t", Integer.toString(game), ruleset, position, bestTurn, format(score), Double.toString(result));
    }

    static Optional<Sample> fromLine(String line) {
        String[] fields = line.split("\t", -1);
        if (fields.length != FIELDS) {
            return Optional.empty();
        }
        try {
            return Optional.of(new Sample(
                    Integer.parseInt(fields[0]),
                    fields[1],
                    fields[2],
                    fields[3],
                    parseScore(fields[4]),
                    Double.parseDouble(fields[5])));
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    private static String format(Score score) {
        if (score instanceof Score.ForcedWin win) {
            return "#" + win.turns();
        }
        return score instanceof Score.ForcedLoss loss
                ? "#-" + loss.turns()
                : Integer.toString(((Score.Estimate) score).centipoints());
    }

    private static Score parseScore(String text) {
        if (text.startsWith("#-")) {
            return new Score.ForcedLoss(Integer.parseInt(text.substring(2)));
        }
        return text.startsWith("#")
                ? new Score.ForcedWin(Integer.parseInt(text.substring(1)))
                : new Score.Estimate(Integer.parseInt(text));
    }
}
