package org.igroteka.play.analysis;

import org.igroteka.core.InputException;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.Pgn;
import org.igroteka.core.spi.Catalogue;
import org.jspecify.annotations.Nullable;

/**
 * A study in each form that its game has.
 *
 * @param plain the PGN of the main line alone
 */
public record StudyExport(
        Heading heading, String pgn, String plain, @Nullable String gameString) {

    public static StudyExport of(Study study, Catalogue catalogue) {
        AnnotatedGame game = StudyReader.read(study, catalogue);
        return new StudyExport(
                Heading.of(game), Pgn.write(game), Pgn.write(game.mainLineOnly()), gameString(game, catalogue));
    }

    private static @Nullable String gameString(AnnotatedGame game, Catalogue catalogue) {
        try {
            return catalogue
                    .dialect(game.start().game())
                    .gameString(game.replay(), game.outcome())
                    .orElse(null);
        } catch (InputException cannotHoldThisGame) {
            return null;
        }
    }
}
