package org.igroteka.app.bot;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.engine.Limits;
import org.igroteka.protocols.WholeTurns;
import org.igroteka.protocols.client.EngineFault;
import org.igroteka.protocols.client.MoveRequest;
import org.igroteka.protocols.client.Player;
import org.jspecify.annotations.Nullable;

/** One game's copy of the engine. After a fault it is started afresh, and brought up to the game again. */
final class GameEngine implements AutoCloseable {
    private final BotEngine engine;
    private @Nullable Player player;
    private List<Action> told = List.of();

    GameEngine(BotEngine engine) {
        this.engine = engine;
    }

    /** Brings the engine to this position, or throws an {@link InputException} if it cannot play such a game. */
    Player follow(GameRecord game) throws EngineFault {
        List<Action> actions = game.actions();
        boolean continues =
                actions.size() >= told.size() && actions.subList(0, told.size()).equals(told);
        try {
            if (player == null || !continues) {
                player = player == null ? engine.start(game.start().ruleset()) : player;
                player.newGame(game, ThreadLocalRandom.current().nextLong());
            }
            player.follow(game);
            told = actions;
            return player;
        } catch (EngineFault | InputException e) {
            close();
            throw e;
        }
    }

    /** A legal turn, in our notation. The request is made last, and is told how long catching up has taken. */
    String choose(GameRecord game, Function<Duration, MoveRequest> request) throws EngineFault {
        long began = System.nanoTime();
        Player mover = follow(game);
        try {
            String turn = search(mover, game, request.apply(Duration.ofNanos(System.nanoTime() - began)));
            return WholeTurns.play(game, turn).lastTurn().orElseThrow().notation();
        } catch (InputException e) {
            close();
            throw new EngineFault(EngineFault.Kind.ILLEGAL_MOVE, "played the illegal move " + e.getMessage());
        } catch (EngineFault e) {
            close();
            throw e;
        }
    }

    private static String search(Player mover, GameRecord game, MoveRequest request) throws EngineFault {
        try {
            return mover.choose(game, request);
        } catch (InputException lessThanASecond) {
            // Standard UHP has no time so short, and an instant move is better than a fallen flag.
            return mover.choose(game, new MoveRequest(Limits.none().withDepth(1), Optional.empty(), request.timeout()));
        }
    }

    @Override
    public void close() {
        if (player != null) {
            player.close();
            player = null;
        }
    }
}
