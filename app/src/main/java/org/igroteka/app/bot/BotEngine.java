package org.igroteka.app.bot;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Ruleset;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.spi.Quote;
import org.igroteka.lab.match.Entrant;
import org.igroteka.protocols.client.EngineFault;
import org.igroteka.protocols.client.EngineLog;
import org.igroteka.protocols.client.MoveRequest;
import org.igroteka.protocols.client.Player;
import org.igroteka.protocols.client.Protocol;

/**
 * The engine behind a bot, as the user named it.
 *
 * @param text {@code level:N}, {@code random} or a command line
 * @param timeout how long another process may take over anything but a search
 */
public record BotEngine(String text, Map<String, String> options, Duration timeout) {
    private static final String RULESET_OPTION = "Ruleset";

    public Entrant entrant(Game game) {
        return Entrant.of(game, text, options, timeout);
    }

    boolean speaksUhp(Game game) {
        return Protocol.of(game) == Protocol.UHP && entrant(game).external();
    }

    /** Starts one copy for a game under these rules. */
    Player start(Ruleset ruleset) {
        Game game = ruleset.game();
        Map<String, String> all = new LinkedHashMap<>(options);
        if (entrant(game).external() && !speaksUhp(game)) {
            all.keySet().removeIf(RULESET_OPTION::equalsIgnoreCase);
            if (!ruleset.id().equals(game.id())) {
                // An engine that lacks the option is then refused, where it would have played by the wrong rules.
                all.put(RULESET_OPTION, ruleset.id());
            }
        }
        return Entrant.of(game, text, all, timeout).starter().apply(EngineLog.NONE);
    }

    /** Those of these games that it plays: all for our own engine, and for a program the first in which it moves. */
    public List<Game> findGames(List<Game> candidates) throws InterruptedException {
        if (!entrant(candidates.get(0)).external()) {
            return candidates;
        }
        Map<String, String> faults = new ConcurrentSkipListMap<>();
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            return List.of(threads.invokeAny(
                    candidates.stream().map(game -> trial(game, faults)).toList()));
        } catch (ExecutionException e) {
            throw new InputException(
                    "bad-engine",
                    Quote.of(text) + " made no move. "
                            + faults.entrySet().stream()
                                    .map(fault -> fault.getKey() + ": " + fault.getValue())
                                    .collect(Collectors.joining("; ")));
        } finally {
            threads.shutdownNow();
            threads.awaitTermination(timeout.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    private Callable<Game> trial(Game game, Map<String, String> faults) {
        return () -> {
            try (GameEngine engine = new GameEngine(this)) {
                engine.choose(
                        GameRecord.from(game.start()),
                        spent -> new MoveRequest(Limits.none().withDepth(1), Optional.empty(), timeout));
                return game;
            } catch (EngineFault | InputException e) {
                faults.put("As " + Protocol.of(game) + " for " + game.id(), String.valueOf(e.getMessage()));
                throw e;
            }
        };
    }
}
