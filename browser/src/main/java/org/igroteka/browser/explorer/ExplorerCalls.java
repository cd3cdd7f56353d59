package org.igroteka.browser.explorer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.igroteka.browser.bridge.Call;
import org.igroteka.browser.games.SavedGame;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Book;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.explorer.BookTurns;
import org.igroteka.play.explorer.Continuations;
import org.igroteka.play.explorer.Explorer;
import org.igroteka.play.explorer.GameResult;
import org.igroteka.play.explorer.IndexedGame;
import org.igroteka.play.explorer.Tally;

/** Looks a position up in an engine's book, or among a player's games, whose index the page keeps. */
public final class ExplorerCalls {
    /** A position, and the turns to show in place of their mirror images. */
    public record ExploredPosition(String ruleset, String position, List<String> prefer) {}

    /** The text of a game's book.tsv, and what to look up in it. */
    public record BookQuery(ExploredPosition at, String book) {}

    /** How an {@link IndexedGame} names a position. */
    public record PositionKey(String key) {}

    /** What one game that reached a position played there, and how it ended. */
    public record Sighting(String turn, GameResult result) {}

    /** All the games that reached a position. */
    public record Sightings(ExploredPosition at, List<Sighting> games) {}

    /** A game on this device, and the sides that its owner played. */
    public record OwnGame(SavedGame saved, List<Side> mine) {}

    /** The games to index. */
    public record OwnGames(List<OwnGame> games) {}

    private final Catalogue games;

    private ExplorerCalls(Catalogue games) {
        this.games = games;
    }

    public static List<Call<?, ?>> calls(Catalogue games) {
        ExplorerCalls calls = new ExplorerCalls(games);
        return List.of(
                Call.of(
                        "bookTurns",
                        BookQuery.class,
                        BookTurns.class,
                        query -> calls.explorer(query.at()).inBook(query.book())),
                Call.of(
                        "positionKey",
                        ExploredPosition.class,
                        PositionKey.class,
                        at -> new PositionKey(Book.name(calls.explorer(at).key()))),
                Call.of("continuations", Sightings.class, Continuations.class, calls::continuations),
                Call.searching("indexGames", OwnGames.class, IndexedGame.Page.class, calls::index));
    }

    private Explorer explorer(ExploredPosition at) {
        return new Explorer(games.ruleset(at.ruleset()).parse(at.position()), at.prefer(), games);
    }

    private Continuations continuations(Sightings sightings) {
        Map<String, Tally> stored = new HashMap<>();
        sightings.games().forEach(game -> stored.merge(game.turn(), Tally.of(game.result(), 1), Tally::plus));
        return explorer(sightings.at()).continuations(stored);
    }

    private IndexedGame.Page index(OwnGames own) {
        List<IndexedGame> indexed = new ArrayList<>();
        for (OwnGame game : own.games()) {
            IndexedGame.of(game.saved().replay(games), game.mine(), games).ifPresent(indexed::add);
        }
        return new IndexedGame.Page(indexed, null);
    }
}
