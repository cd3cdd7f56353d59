package org.igroteka.play.tournaments;

import org.igroteka.core.Side;
import org.igroteka.play.games.StoredGame;

/** What one game counts for in a tournament. Its names are stored for good. */
public enum BoardResult {
    FIRST_WINS(1, 0),
    DRAW(0.5, 0.5),
    SECOND_WINS(0, 1),
    FIRST_WINS_BY_FORFEIT(1, 0),
    SECOND_WINS_BY_FORFEIT(0, 1),
    BOTH_FORFEIT(0, 0);

    private final double first;
    private final double second;

    BoardResult(double first, double second) {
        this.first = first;
        this.second = second;
    }

    /** The result of a game that has ended on the server. One that was called off gives nobody a point. */
    public static BoardResult of(StoredGame ended) {
        if (ended.wasCalledOff()) {
            return BOTH_FORFEIT;
        }
        Side winner = ended.outcome().orElseThrow().winner();
        if (winner == null) {
            return DRAW;
        }
        return winner == Side.FIRST ? FIRST_WINS : SECOND_WINS;
    }

    /** The result when at least one side does not play. */
    public static BoardResult forfeit(boolean firstCame, boolean secondCame) {
        if (firstCame) {
            return FIRST_WINS_BY_FORFEIT;
        }
        return secondCame ? SECOND_WINS_BY_FORFEIT : BOTH_FORFEIT;
    }

    public double points(Side side) {
        return side == Side.FIRST ? first : second;
    }

    public boolean isForfeit() {
        return this == FIRST_WINS_BY_FORFEIT || this == SECOND_WINS_BY_FORFEIT || this == BOTH_FORFEIT;
    }
}
