package org.igroteka.core.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.igroteka.core.Game;
import org.igroteka.core.Side;
import org.igroteka.core.dialect.RecordDialect;
import org.igroteka.core.dialect.RecordFormat;
import org.igroteka.core.dialect.RecordText;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Presenter;
import org.jspecify.annotations.Nullable;

/** What the games of one reader know between them, for the time before it is clear which game a record is of. */
public final class Dialects {
    private final Catalogue catalogue;
    private final List<Game> games;
    private final List<RecordFormat> otherFormats = new ArrayList<>();
    private final Map<String, String> tagNames = new HashMap<>();
    /** Made when first needed, since it takes longer than reading a short SGF file, which never needs it. */
    private @Nullable ResultWords results;

    /** Takes the games, and the names of the tags whose case is to be mended besides their own. */
    public Dialects(Catalogue catalogue, List<String> knownTags) {
        this.catalogue = catalogue;
        this.games = catalogue.games();
        games.forEach(game -> otherFormats.addAll(of(game).formats()));
        games.forEach(game -> otherFormats.add(new PositionFormat(game, of(game))));
        Stream.concat(knownTags.stream(), games.stream().flatMap(game -> ownTags(game).stream()))
                .forEach(name -> tagNames.put(lower(name), name));
    }

    public RecordDialect of(Game game) {
        return catalogue.dialect(game);
    }

    /** The format, other than PGN, of a record that begins here. */
    public Optional<RecordFormat> otherFormatAt(RecordText text) {
        return otherFormats.stream().filter(format -> format.startsAt(text)).findFirst();
    }

    /** The chess score that a word or a phrase means. */
    public Optional<String> score(String word) {
        if (results == null) {
            results = resultWords();
        }
        return results.score(word);
    }

    private ResultWords resultWords() {
        ResultWords words = new ResultWords();
        for (Game game : games) {
            of(game).resultWords().forEach((score, word) -> words.add(score, word));
            Presenter presenter = catalogue.presenter(game);
            words.addSides(presenter.sideName(Side.FIRST), presenter.sideName(Side.SECOND));
        }
        return words;
    }

    /** A tag's name in its usual case. */
    public String tagName(String name) {
        return tagNames.getOrDefault(lower(name), name);
    }

    /** The game that a {@code Variant} or {@code Ruleset} tag names in its first word. */
    public Optional<Game> byName(String name) {
        String word = lower(name.strip()).split("[ :]", 2)[0];
        return find(game -> game.id().equals(word));
    }

    public Optional<Game> byTagNames(Set<String> names) {
        return find(game -> ownTags(game).stream().anyMatch(names::contains));
    }

    public Optional<Game> byPosition(String line) {
        return find(game -> of(game).looksLikePosition(line));
    }

    public Optional<Game> byMove(String word) {
        return find(game -> of(game).looksLikeMove(word));
    }

    public String names() {
        return games.stream().map(Game::name).collect(Collectors.joining(", "));
    }

    private Optional<Game> find(Predicate<Game> test) {
        return games.stream().filter(test).findFirst();
    }

    public Set<String> ownTags(Game game) {
        return of(game).rulesetTags(game.ruleset(game.id())).keySet();
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
