package org.igroteka.lab.match;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.igroteka.core.Outcome;
import org.igroteka.core.Side;

/** The results so far, from the first entrant's point of view. */
final class Scoreboard {
    private final Map<Integer, GameResult> results = new HashMap<>();
    private final int[] gamesByHalfPoints = new int[3];
    private final int[] pairsByHalfPoints = new int[5];
    private final Map<Side, Integer> winsBySide = new EnumMap<>(Side.class);
    private final int[] forfeitsByEntrant = new int[2];
    private final Map<String, Integer> endings = new TreeMap<>();

    void add(GameResult result) {
        if (results.putIfAbsent(result.game(), result) != null) {
            return;
        }
        gamesByHalfPoints[result.halfPoints()]++;
        GameResult twin = results.get(result.game() ^ 1);
        if (twin != null) {
            pairsByHalfPoints[result.halfPoints() + twin.halfPoints()]++;
        }
        endings.merge(result.outcome().reason().code(), 1, Integer::sum);
        if (result.outcome() instanceof Outcome.Win win) {
            winsBySide.merge(win.winner(), 1, Integer::sum);
            if (result.fault().isPresent()) {
                forfeitsByEntrant[Terms.entrantAt(result.game(), win.winner().opponent())]++;
            }
        }
    }

    boolean has(int game) {
        return results.containsKey(game);
    }

    int games() {
        return results.size();
    }

    int wins() {
        return gamesByHalfPoints[2];
    }

    int draws() {
        return gamesByHalfPoints[1];
    }

    int losses() {
        return gamesByHalfPoints[0];
    }

    /** The share of the points, from 0 to 1. */
    double score() {
        return (wins() + draws() / 2.0) / games();
    }

    int winsOf(Side side) {
        return winsBySide.getOrDefault(side, 0);
    }

    int forfeitsOf(int entrant) {
        return forfeitsByEntrant[entrant];
    }

    Map<String, Integer> endings() {
        return endings;
    }

    Pairs pairs() {
        return new Pairs(pairsByHalfPoints);
    }
}
