package org.igroteka.server.live;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.igroteka.core.Action;
import org.igroteka.core.Side;
import org.igroteka.server.base.Json;
import org.igroteka.server.game.BySide;
import org.igroteka.server.game.Clocks;
import org.igroteka.server.game.Entry;
import org.igroteka.server.game.Event;
import org.igroteka.server.game.Offers;
import org.igroteka.server.game.Opponent;
import org.igroteka.server.game.Play;
import org.igroteka.server.game.Seat;
import org.igroteka.server.game.StoredGame;
import org.igroteka.server.game.TimeControl;
import org.igroteka.server.store.Uptime;
import org.jspecify.annotations.Nullable;

/** Games and events as clients are sent them. Everything here is public: no secret, and no hash of one. */
public final class GameJson {
    private final Uptime uptime;

    /** Who sits on a side. */
    public record Player(@Nullable String name, @Nullable Integer level) {}

    /** Both seats, of which one may be empty. */
    public record Players(@Nullable Player first, @Nullable Player second) {
        public static Players of(StoredGame game) {
            return new Players(player(game.seats().first()), player(game.seats().second()));
        }

        private static @Nullable Player player(Seat seat) {
            return seat.isEmpty() ? null : new Player(seat.name(), seat.level());
        }
    }

    /** What each side has left at the time of day {@code now}. */
    public record Clock(
            int initialSeconds,
            int incrementSeconds,
            BySide<Long> millis,
            @Nullable Side running,
            long now) {}

    /** An offer that awaits its answer. */
    public record Offer(Offers.Kind kind, Side by) {}

    /** A game as it stands, with its actions, its newer events or neither. */
    public record State(
            String id,
            int version,
            int index,
            Opponent opponent,
            StoredGame.Status status,
            long createdAt,
            @Nullable String start,
            Players players,
            @Nullable Clock clock,
            @Nullable Offer offer,
            @Nullable String rematch,
            @JsonUnwrapped Play.Shown position,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            List<String> actions,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            List<ObjectNode> events) {}

    private record Greeting(String type, @JsonUnwrapped State game) {}

    public GameJson(Uptime uptime) {
        this.uptime = uptime;
    }

    /** A game with all its actions or, given a version, with the events since. */
    public State game(StoredGame game, @Nullable Integer since) {
        return since == null
                ? state(
                        game,
                        game.record().actions().stream().map(Action::notation).toList(),
                        null)
                : state(
                        game,
                        null,
                        game.log().after(since).stream().map(GameJson::event).toList());
    }

    String greeting(StoredGame game, @Nullable Integer since) {
        return Json.write(new Greeting("game", game(game, since)));
    }

    /** A game's last event, with the game as it left it. */
    String news(StoredGame game) {
        return Json.write(event(game.log().last().orElseThrow()).putPOJO("game", state(game, null, null)));
    }

    private static ObjectNode event(Entry entry) {
        return Json.tree(entry.event().withoutSecrets())
                .put("version", entry.version())
                .put("at", entry.at());
    }

    private State state(StoredGame game, @Nullable List<String> actions, @Nullable List<ObjectNode> events) {
        Event.Offer offer = game.offers().pending();
        return new State(
                game.id(),
                game.version(),
                game.record().size(),
                game.setup().opponent(),
                game.status(),
                game.createdAt(),
                game.setup().start(),
                Players.of(game),
                game.clocks() == null ? null : clock(game.clocks()),
                offer == null ? null : new Offer(offer.kind(), offer.side()),
                game.rematch(),
                game.show(),
                actions,
                events);
    }

    private Clock clock(Clocks clocks) {
        long now = clocks.running() == null ? 0 : uptime.estimate();
        TimeControl control = clocks.control();
        BySide<Long> millis = BySide.of(side -> clocks.remaining(side, now));
        return new Clock(
                control.initialSeconds(),
                control.incrementSeconds(),
                millis,
                clocks.running(),
                System.currentTimeMillis());
    }
}
