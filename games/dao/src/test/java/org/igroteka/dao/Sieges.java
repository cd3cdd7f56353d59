package org.igroteka.dao;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.igroteka.core.Action;
import org.igroteka.core.Position;

/** Seeded positions in which three giants are held far away and the spare riders are strewn round the fourth. */
final class Sieges {
    private static final int GIANT_FILE = 5;
    private static final int SPARE_RIDERS = 13;

    private Sieges() {}

    static Position aroundLastGiant(String ruleset, String side, int stepsToCapital, Random random) {
        char[][] ranks = new char[13][];
        Arrays.setAll(ranks, row -> (row < 2 ? "RRRR.......RR" : ".".repeat(13)).toCharArray());
        int giantRow = 7 + stepsToCapital;
        Arrays.fill(ranks[giantRow], GIANT_FILE, GIANT_FILE + 2, 'G');
        Arrays.fill(ranks[giantRow + 1], GIANT_FILE, GIANT_FILE + 2, 'G');
        int aboard = 1 + random.nextInt(3);
        for (int placed = 0; placed < SPARE_RIDERS; ) {
            int row = 3 + random.nextInt(10);
            int file = random.nextInt(13);
            if (ranks[row][file] == (placed < aboard ? 'G' : '.')) {
                ranks[row][file] = placed++ < aboard ? 'R' : 'r';
            }
        }
        return Diagrams.position(
                ruleset, side + " 1", Arrays.stream(ranks).map(String::new).collect(Collectors.joining("\n")));
    }

    /** The position after a random action that leaves the turn unfinished. */
    static Position afterOneAction(Position position, Random random) {
        List<Action> actions = position.legalActions().stream()
                .filter(action -> !position.play(action).isTurnStart())
                .toList();
        return position.play(actions.get(random.nextInt(actions.size())));
    }
}
