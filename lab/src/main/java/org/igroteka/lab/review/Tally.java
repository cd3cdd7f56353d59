package org.igroteka.lab.review;

import java.util.List;
import java.util.Locale;

/** The counts behind the benchmark's figures. */
public final class Tally {
    int games;
    int turns;
    long nodes;
    int referenceBlunders;
    int blundersMarked;
    int mistakes;
    int mistakesFoundSound;
    int faults;
    int betterTurnsThatLose;
    int bareReasons;

    public List<String> report() {
        return List.of(
                games + " games, " + turns + " turns, " + nodes / Math.max(1, turns) + " nodes a turn",
                share("the reference's blunders marked as a mistake or worse", blundersMarked, referenceBlunders),
                share("mistakes and blunders that the reference finds sound", mistakesFoundSound, mistakes),
                share("better turns that the reference proves to lose needlessly", betterTurnsThatLose, faults),
                share("faults whose only reason is the opponent's reply", bareReasons, faults));
    }

    private static String share(String what, int part, int whole) {
        return String.format(
                Locale.ROOT, "%s: %d of %d (%.1f%%)", what, part, whole, 100.0 * part / Math.max(1, whole));
    }
}
