package org.igroteka.dao.record;

import java.util.regex.Pattern;
import org.igroteka.core.GameRecord;
import org.igroteka.core.dialect.RecordDialect;
import org.igroteka.dao.rules.DaoPosition;

/** How Dao games are recorded: as chess PGN, with a whole turn for each move. */
public final class DaoDialect implements RecordDialect {
    private static final String CELL = "[a-m]\\d{1,2}";
    private static final String RIDER_MOVE = CELL + "[-–—]?" + CELL;

    /** A lone rider's move is left out, because a chess move is written in the same way. */
    private static final Pattern TURN = Pattern.compile(
            "g" + RIDER_MOVE + "|[x×@]" + CELL + "|" + RIDER_MOVE + "," + CELL, Pattern.CASE_INSENSITIVE);

    /** Six ranks, written out because TeaVM's regular expressions miscount a repeated group. */
    private static final Pattern POSITION = Pattern.compile("(?=\\S*G)" + "[^\\s/;:.]{0,20}/".repeat(6));

    @Override
    public boolean looksLikeMove(String word) {
        return TURN.matcher(word).lookingAt();
    }

    @Override
    public boolean looksLikePosition(String line) {
        return POSITION.matcher(line).lookingAt();
    }

    @Override
    public String notationHelp() {
        return """
                Type a turn action by action, or whole with commas: i6-i4,h6-j4,h5-j3.
                  Ga1-a2   the giant whose lower left cell is a1 steps
                  xe5      a giant throws the rider on e5 into the air
                  @k11     a rider in the air lands on k11
                  f5-j1    a rider steps or jumps; three riders move in a turn""";
    }

    @Override
    public int moveNumber(GameRecord game) {
        return DaoPosition.boardOf(game.position()).round();
    }
}
