package org.igroteka.core.review;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.EngineLine;
import org.igroteka.core.spi.ForcedWins;

/** Cuts an engine's line down to what is worth showing. */
public final class EngineLines {
    private EngineLines() {}

    /** Whether a line begins with a turn, or with its actions in another order. */
    public static boolean begins(GameRecord from, EngineLine line, Turn turn) {
        return isSame(from, line.turns().get(0), turn);
    }

    public static boolean isSame(GameRecord from, Turn one, Turn other) {
        return one.equals(other)
                || (one.actions().size() > 1
                        && ForcedWins.after(from.position(), one)
                                .text()
                                .equals(ForcedWins.after(from.position(), other).text()));
    }

    static GameRecord after(GameRecord from, List<Turn> turns) {
        GameRecord game = from;
        for (Turn turn : turns) {
            game = game.playLeniently(turn.notation());
        }
        return game;
    }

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
