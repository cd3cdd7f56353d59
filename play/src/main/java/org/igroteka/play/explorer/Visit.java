package org.igroteka.play.explorer;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.igroteka.core.Action;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;
import org.igroteka.core.spi.Folding;

/**
 * A game's first time in a position. Later times do not count, so that a game is one game however often it repeats.
 *
 * @param turnsBefore how many turns led to it
 * @param turn what was played there, as {@link Folding.Folded#write} spells it, or {@link #END}
 */
public record Visit(long key, int turnsBefore, String turn) {
    public static final String END = "";

    /** The positions between a game's turns. A last turn that is unfinished is left out. */
    public static List<Visit> allIn(Position start, List<Turn> turns, Folding folding) {
        List<Visit> visits = new ArrayList<>();
        Set<Long> seen = new HashSet<>();
        Position before = start;
        for (int played = 0; played <= turns.size(); played++) {
            Position after = played < turns.size() ? play(before, turns.get(played)) : before;
            if (before.isTurnStart()) {
                Folding.Folded folded = folding.fold(before);
                if (seen.add(folded.key())) {
                    boolean goesOn = played < turns.size() && after.isTurnStart();
                    visits.add(new Visit(folded.key(), played, goesOn ? folded.write(turns.get(played), after) : END));
                }
            }
            before = after;
        }
        return visits;
    }

    static Position play(Position before, Turn turn) {
        Position position = before;
        for (Action action : turn.actions()) {
            position = position.play(action);
        }
        return position;
    }
}
