package org.igroteka.core.record;

import java.util.Map;
import org.igroteka.core.Game;
import org.igroteka.core.dialect.RecordDialect;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.syntax.TagPair;

/** Writes games as PGN, which {@link RecordReader} reads back whole. */
public final class Pgn {
    private Pgn() {}

    /**
     * One game, ending in a line break. Put an empty line between the games of one file.
     *
     * @throws org.igroteka.core.InputException if the game has what no reader would accept: an illegal turn, a tag
     *     whose name is not a word, a mark outside 0 to 255, or variations more than 100 deep
     */
    public static String write(AnnotatedGame game) {
        Game played = game.start().game();
        Catalogue catalogue = Catalogue.of(played);
        RecordDialect dialect = catalogue.dialect(played);
        StringBuilder pgn = new StringBuilder();
        for (Map.Entry<String, String> tag : PgnTags.toWrite(game, dialect).entrySet()) {
            pgn.append(TagPair.write(tag.getKey(), tag.getValue())).append('\n');
        }
        String score = PgnResult.score(game.outcome());
        return pgn.append('\n')
                .append(new MovetextWriter(dialect, catalogue.presenter(played))
                        .write(game, dialect.resultWords().getOrDefault(score, score)))
                .toString();
    }
}
