package org.igroteka.core.record;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.igroteka.core.CommonError;
import org.igroteka.core.Game;
import org.igroteka.core.InputException;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.igroteka.core.spi.Quote;
import org.igroteka.core.syntax.Dialects;
import org.igroteka.core.syntax.TagPair;

/** The tags of a PGN record as they were read, and the game, the rules and the start that they state or imply. */
record PgnHeader(Map<String, TagPair> pairs, int line, Dialects dialects) {
    Map<String, String> values() {
        Map<String, String> values = new LinkedHashMap<>();
        pairs.forEach((name, pair) -> values.put(name, pair.value()));
        return values;
    }

    /** The score in the {@code Result} tag, unless that is absent or junk. */
    Optional<String> score() {
        return tag(PgnTags.RESULT).flatMap(tag -> dialects.score(tag.value().strip()));
    }

    /** The {@code Result} tag if it says something, and that is no score. */
    Optional<TagPair> unknownResult() {
        return tag(PgnTags.RESULT)
                .filter(tag -> score().isEmpty() && !tag.value().strip().equals("?"));
    }

    boolean isSetUp() {
        return tag(PgnTags.FEN).isPresent();
    }

    Position start(List<String> words) {
        Game game = game(words);
        Ruleset ruleset = tag(PgnTags.RULESET)
                .map(tag -> at(tag.line(), () -> game.ruleset(tag.value().strip())))
                .orElseGet(() -> at(ownTagLine(game), () -> dialects.of(game).inferRuleset(game, values(), words)));
        return tag(PgnTags.FEN)
                .map(tag -> at(tag.line(), () -> ruleset.parse(tag.value().strip())))
                .orElseGet(ruleset::start);
    }

    private Game game(List<String> words) {
        Optional<TagPair> named = tag(PgnTags.VARIANT).or(() -> tag(PgnTags.RULESET));
        if (named.isPresent()) {
            TagPair tag = named.get();
            return dialects.byName(tag.value())
                    .orElseThrow(() -> unknownGame("this is a game of " + Quote.of(tag.value()), tag.line()));
        }
        return dialects.byTagNames(pairs.keySet())
                .or(() -> tag(PgnTags.FEN).flatMap(tag -> dialects.byPosition(tag.value())))
                .or(() -> words.stream()
                        .flatMap(word -> dialects.byMove(word).stream())
                        .findFirst())
                .orElseThrow(() -> unknownGame("no Variant tag or move says which game this is", line));
    }

    private RecordException unknownGame(String cause, int at) {
        return new RecordException(CommonError.UNKNOWN_GAME, cause + "; the games are " + dialects.names(), at);
    }

    private int ownTagLine(Game game) {
        return dialects.ownTags(game).stream()
                .flatMap(name -> tag(name).stream())
                .map(TagPair::line)
                .findFirst()
                .orElse(line);
    }

    private Optional<TagPair> tag(String name) {
        return Optional.ofNullable(pairs.get(name)).filter(tag -> !tag.value().isBlank());
    }

    private static <T> T at(int line, Supplier<T> read) {
        try {
            return read.get();
        } catch (InputException e) {
            throw new RecordException(e, line);
        }
    }
}
