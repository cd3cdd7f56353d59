package org.igroteka.server.learn;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.core.spi.Quote;
import org.igroteka.server.base.Refusal;

/** Each game's lessons or puzzles, read when first asked for, so that they do not slow the server's start. */
final class Shelf<T> {
    private final String kind;
    private final Function<HostedGame, List<T>> reader;
    private final Function<T, String> idOf;
    private final Map<String, List<T>> byGame = new ConcurrentHashMap<>();

    Shelf(String kind, Function<HostedGame, List<T>> reader, Function<T, String> idOf) {
        this.kind = kind;
        this.reader = reader;
        this.idOf = idOf;
    }

    List<T> all(HostedGame game) {
        return byGame.computeIfAbsent(game.id(), id -> reader.apply(game));
    }

    T get(HostedGame game, String id) {
        return all(game).stream()
                .filter(item -> idOf.apply(item).equals(id))
                .findFirst()
                .orElseThrow(() -> Refusal.NOT_FOUND.because("there is no " + kind + " " + Quote.of(id)));
    }
}
