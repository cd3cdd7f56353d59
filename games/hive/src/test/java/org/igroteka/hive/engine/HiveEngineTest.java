package org.igroteka.hive.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.igroteka.core.Action;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.engine.Score;
import org.igroteka.hive.Hive;
import org.igroteka.hive.rules.HiveRuleset;
import org.igroteka.testkit.EngineContract;
import org.junit.jupiter.api.Test;

class HiveEngineTest extends EngineContract {
    @Override
    protected Game game() {
        return Hive.game();
    }

    @Test
    void aThirdOccurrenceOfAShiftedHiveScoresAsADraw() {
        GameRecord game = GameRecord.from(HiveRuleset.base(Hive.game()).parse("wQ@0,0 bQ@1,0 w"))
                .play("wQ \\bQ")
                .play("bQ wQ-")
                .play("wQ \\bQ");
        Limits repeating = Limits.none().withDepth(4).withCandidates(List.of(Turn.of(new Action("bQ wQ-"))));
        try (Engine engine = game().newEngine()) {
            assertThat(engine.search(game, repeating).score()).isEqualTo(new Score.Estimate(0));
            assertThat(engine.search(GameRecord.from(game.position()), repeating)
                            .score())
                    .isNotEqualTo(new Score.Estimate(0));
        }
    }

    @Test
    void itPassesWhenItMust() {
        try (Engine engine = game().newEngine()) {
            GameRecord game = GameRecord.from(HiveRuleset.base(Hive.game()).parse("bA@0,0 wQ@1,0 bQ@2,0 w"));
            assertThat(engine.search(game, Limits.none().withDepth(4))
                            .bestTurn()
                            .notation())
                    .isEqualTo("pass");
        }
    }
}
