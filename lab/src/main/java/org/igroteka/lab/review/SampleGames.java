package org.igroteka.lab.review;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.spi.ScoreScale;

/** Games between the middle levels, which err as club players do. Each is cut to the turns that decided it. */
record SampleGames(Ruleset ruleset, ScoreScale scale) {
    private static final int TURNS_KEPT = 16;

    private static final int WEAKEST_LEVEL = 4;
    private static final int STRONGEST_LEVEL = 7;
    private static final int MOST_TURNS = 160;
    private static final Limits ONLOOKER = Limits.none().withNodes(2_000);

    /** A game is decided once one side's chances have been above this for a few turns. */
    private static final double DECIDED = 0.95;

    private static final int DECIDED_TURNS = 4;

    GameRecord play(int number) {
        SplittableRandom random = new SplittableRandom(number);
        int level = random.nextInt(WEAKEST_LEVEL, STRONGEST_LEVEL + 1);
        Limits player = Limits.none().withLevel(level).withSeed(random.nextLong());
        List<GameRecord> moments = new ArrayList<>();
        GameRecord now = GameRecord.from(ruleset.start());
        try (Engine engine = ruleset.game().newEngine()) {
            int decided = 0;
            while (now.outcome().isEmpty() && decided < DECIDED_TURNS && moments.size() < MOST_TURNS) {
                moments.add(now);
                double chance = scale.winningChance(engine.search(now, ONLOOKER).score());
                decided = Math.max(chance, 1 - chance) > DECIDED ? decided + 1 : 0;
                now = now.play(engine.search(now, player).bestTurn());
            }
        }
        int first = Math.max(0, moments.size() - TURNS_KEPT);
        GameRecord kept = GameRecord.from(moments.get(first).position());
        for (Turn turn : now.turns().subList(first, moments.size())) {
            kept = kept.playLeniently(turn.notation());
        }
        return kept;
    }
}
