package org.igroteka.server.routes;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.Pgn;
import org.igroteka.server.game.Result;
import org.igroteka.server.game.Seat;
import org.igroteka.server.game.StoredGame;
import org.igroteka.server.game.TimeControl;

/** A game as PGN: the main line alone, which other programs open too. */
final class GamePgn {
    private static final DateTimeFormatter DATE =
            DateTimeFormatter.ofPattern("yyyy.MM.dd", Locale.ROOT).withZone(ZoneOffset.UTC);

    private GamePgn() {}

    static String write(StoredGame game) {
        Map<String, String> tags = new LinkedHashMap<>();
        tags.put("Event", "Casual game");
        tags.put("Site", "Igroteka");
        tags.put("Date", DATE.format(Instant.ofEpochMilli(game.createdAt())));
        tags.put("White", name(game.seats().first()));
        tags.put("Black", name(game.seats().second()));
        TimeControl clock = game.setup().clock();
        if (clock != null) {
            tags.put("TimeControl", clock.initialSeconds() + "+" + clock.incrementSeconds());
        }
        AnnotatedGame plain = AnnotatedGame.of(game.record());
        return Pgn.write(new AnnotatedGame(
                tags, plain.start(), plain.mainLine(), game.outcome().map(Result::toOutcome)));
    }

    private static String name(Seat seat) {
        return seat.level() == null ? Objects.requireNonNullElse(seat.name(), "?") : "Igroteka level " + seat.level();
    }
}
