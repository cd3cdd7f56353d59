package org.igroteka.play.games.view;

import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.Pgn;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.games.TimeControl;
import org.igroteka.play.positions.Result;
import org.jspecify.annotations.Nullable;

/** A game as PGN: the main line alone, which other programs open too. */
public final class GamePgn {
    private static final long MILLIS_PER_DAY = 24 * 60 * 60 * 1000L;

    private GamePgn() {}

    /** Writes it with more tags, which replace those of the same names. */
    public static String write(StoredGame game, Names names, Map<String, String> moreTags) {
        Map<String, String> tags = new LinkedHashMap<>();
        tags.put("Event", game.setup().rated() ? "Rated game" : "Casual game");
        tags.put("Site", "Igroteka");
        tags.put(
                "Date",
                LocalDate.ofEpochDay(game.createdAt() / MILLIS_PER_DAY)
                        .toString()
                        .replace('-', '.'));
        tags.put("White", name(names.in(game.seats().first())));
        tags.put("Black", name(names.in(game.seats().second())));
        TimeControl clock = game.setup().clock();
        if (clock != null) {
            // PGN writes so many moves in so many seconds with a slash.
            tags.put(
                    "TimeControl",
                    clock.daysPerTurn() == null
                            ? clock.initialSeconds() + "+" + clock.incrementSeconds()
                            : "1/" + clock.initialSeconds());
        }
        tags.putAll(moreTags);
        AnnotatedGame plain = AnnotatedGame.of(game.record());
        return Pgn.write(new AnnotatedGame(
                tags, plain.start(), plain.mainLine(), game.outcome().map(Result::toOutcome)));
    }

    private static String name(@Nullable Player player) {
        if (player == null) {
            return "?";
        }
        return player.level() == null
                ? Objects.requireNonNullElse(player.name(), "?")
                : "Igroteka level " + player.level();
    }
}
