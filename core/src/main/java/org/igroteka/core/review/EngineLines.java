package org.igroteka.core.review;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.EngineLine;

/** Cuts an engine's line down to what is worth showing. */
public final class EngineLines {
    private EngineLines() {}

    /** The first turns of a line, which may run on past a draw that the game's history brings about. */
    public static List<Turn> firstTurns(GameRecord from, EngineLine line, int mostTurns) {
        List<Turn> turns = new ArrayList<>();
        GameRecord game = from;
        for (Turn turn : line.turns()) {
            turns.add(turn);
            game = game.playLeniently(turn.notation());
            if (turns.size() == mostTurns || game.outcome().isPresent()) {
                break;
            }
        }
        return turns;
    }
}
