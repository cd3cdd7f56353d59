package org.igroteka.play.games.view;

import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.Pgn;
import org.igroteka.play.games.Seat;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.games.TimeControl;
import org.igroteka.play.positions.Result;

/** A game as PGN: the main line alone, which other programs open too. */
public final class GamePgn {
    private static final long MILLIS_PER_DAY = 24 * 60 * 60 * 1000L;

    private GamePgn() {}

    public static String write(StoredGame game) {
        Map<String, String> tags = new LinkedHashMap<>();
        tags.put("Event", "Casual game");
        tags.put("Site", "Igroteka");
        tags.put(
                "Date",
                LocalDate.ofEpochDay(game.createdAt() / MILLIS_PER_DAY)
                        .toString()
                        .replace('-', '.'));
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
