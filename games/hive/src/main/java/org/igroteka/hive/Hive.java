package org.igroteka.hive;

import org.igroteka.core.Game;

/**
 * John Yianni's Hive. Its rulesets are {@code hive} with any of the options {@code m}, {@code l}, {@code p} and
 * {@code tournament}, as in {@code hive:mlp,tournament}.
 *
 * <pre>{@code
 * Position position = Hive.game().start().play("wS1").play("bG1 -wS1");
 * }</pre>
 */
public final class Hive {
    private static final Game GAME = new HiveGame();

    private Hive() {}

    public static Game game() {
        return GAME;
    }
}
