package org.igroteka.server.games;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.games.Awaited;
import org.igroteka.play.games.Entry;
import org.igroteka.play.games.Event;
import org.igroteka.play.games.GameStatus;
import org.igroteka.play.games.Holder;
import org.igroteka.play.games.Setup;
import org.igroteka.play.games.StoredGame;
import org.igroteka.server.base.Json;
import org.igroteka.server.games.GameStore.Append;
import org.igroteka.server.games.GameStore.EventRow;
import org.igroteka.server.games.GameStore.Head;
import org.igroteka.server.games.GameStore.NewRow;
import org.igroteka.server.games.GameStore.SearchColumns;
import org.jspecify.annotations.Nullable;

/** Turns games into the store's rows, and back. */
final class Rows {
    private Rows() {}

    static StoredGame game(Head head, Catalogue catalogue) {
        return StoredGame.begin(
                new StoredGame.Origin(
                        head.id(), Json.read(head.setup(), Setup.class), head.createdAt(), head.oldClockEvents()),
                catalogue);
    }

    static Entry entry(EventRow row) {
        return new Entry(row.version(), row.at(), row.uptime(), Json.read(row.body(), Event.class));
    }

    static NewRow insert(StoredGame game) {
        Stream<String> players = Stream.of(Side.values())
                .flatMap(side -> Stream.ofNullable(game.seats().get(side).holder()))
                .map(Holder::owner);
        // A tournament owns its games too, so that they outlast their players' lists.
        Set<String> owners = Stream.concat(
                        players, Stream.ofNullable(game.setup().tournament()))
                .collect(Collectors.toSet());
        return new NewRow(new Head(game.id(), Json.write(game.setup()), game.createdAt(), 0), columns(game), owners);
    }

    /** The rows for a game's last entry. */
    static Append append(StoredGame game, @Nullable StoredGame rematch) {
        Entry entry = game.log().last().orElseThrow();
        Holder joined = entry.event() instanceof Event.Join join ? join.holder() : null;
        return new Append(
                game.id(),
                new EventRow(entry.version(), entry.at(), entry.uptime(), Json.write(entry.event())),
                columns(game),
                joined == null ? null : joined.owner(),
                rematch == null ? null : insert(rematch));
    }

    private static SearchColumns columns(StoredGame game) {
        return new SearchColumns(
                game.updatedAt(),
                game.status() == GameStatus.OVER,
                game.status() == GameStatus.WAITING && game.setup().open(),
                game.deadline(),
                game.computerToAct().isPresent(),
                Awaited.in(game).map(Awaited::owner).orElse(null));
    }
}
