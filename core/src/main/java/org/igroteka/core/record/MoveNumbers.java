package org.igroteka.core.record;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.core.GameRecord;
import org.igroteka.core.dialect.RecordDialect;
import org.jspecify.annotations.Nullable;

/**
 * Follows the numbers of a main line, which show where moves are missing or two games have run together. People number
 * each turn or each pair of turns, and may start from 1 in a set-up position, so only a jump is a fault.
 */
final class MoveNumbers {
    private static final Pattern DIGITS = Pattern.compile("\\d{1,9}");

    private final RecordDialect dialect;
    private final boolean isSetUp;
    private int lastWritten;
    private @Nullable GameRecord atLastNumber;

    MoveNumbers(RecordDialect dialect, boolean isSetUp) {
        this.dialect = dialect;
        this.isSetUp = isSetUp;
    }

    /** What is wrong with this number before the next move of this game, if anything is. */
    Optional<String> fault(String number, GameRecord game) {
        Matcher digits = DIGITS.matcher(number);
        if (!digits.lookingAt()) {
            return Optional.empty();
        }
        int written = Integer.parseInt(digits.group());
        if (game.size() == 0 && written > 1 && !isSetUp) {
            return Optional.of("the moves begin at number " + written + ", and no FEN tag gives the position there");
        }
        if (atLastNumber != null && isJump(written, atLastNumber, game)) {
            return Optional.of("number " + written + " follows number " + lastWritten
                    + "; moves are missing or misnumbered, or a new game needs a line of its own");
        }
        lastWritten = written;
        atLastNumber = game;
        return Optional.empty();
    }

    private boolean isJump(int written, GameRecord before, GameRecord game) {
        int step = written - lastWritten;
        if (step <= 1) {
            return written == 1 && step < 0;
        }
        int leftOut = dialect.omittedTurn(game.position()).isPresent() ? 1 : 0;
        return step > dialect.moveNumber(game) - dialect.moveNumber(before) + leftOut;
    }
}
