package org.igroteka.hive.record;

import java.util.Comparator;
import java.util.List;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.hive.Hive;
import org.igroteka.hive.rules.HivePosition;

/** Games that show one thing each. */
final class SampleGames {
    /** Black's only piece is covered, so Black can neither place nor move. */
    static final String UP_TO_FORCED_PASS = "Base;;;wQ;bQ wQ-;wB1 \\wQ;bQ wQ\\;wB1 wQ;bQ wQ-;wB1 bQ";

    private SampleGames() {}

    /** Two queens that walk round each other, always the same way across the table. */
    static List<String> drift(int plies) {
        GameRecord game = GameRecord.from(Hive.game().start()).play("wQ").play("bQ wQ-");
        while (game.size() < plies) {
            Position position = game.position();
            game = game.playLeniently(position.legalActions().stream()
                    .filter(action -> action.notation().charAt(1) == 'Q')
                    .max(Comparator.comparingInt(action -> eastness(position.play(action))))
                    .orElseThrow()
                    .notation());
        }
        return game.actions().stream().map(Action::notation).toList();
    }

    private static int eastness(Position position) {
        return ((HivePosition) position)
                .stacks().stream()
                        .mapToInt(stack -> 2 * stack.hex().q() + stack.hex().r())
                        .sum();
    }
}
