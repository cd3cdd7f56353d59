package org.igroteka.core.syntax;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.Game;
import org.igroteka.core.InputException;
import org.igroteka.core.Ruleset;
import org.igroteka.core.dialect.FormatException;
import org.igroteka.core.dialect.RecordDialect;
import org.igroteka.core.dialect.RecordFormat;
import org.igroteka.core.dialect.RecordText;
import org.igroteka.core.dialect.Transcript;

/** A position string on a line of its own: a game with no moves. */
record PositionFormat(Game game, RecordDialect dialect) implements RecordFormat {
    @Override
    public boolean startsAt(RecordText text) {
        return dialect.looksLikePosition(text.preview());
    }

    @Override
    public Transcript read(RecordText text) {
        String position =
                text.restOfLine().replaceAll(RecordText.SPACE + "+", " ").strip();
        try {
            Ruleset ruleset = dialect.inferRuleset(game, Map.of("FEN", position), List.of());
            return new Transcript(ruleset.parse(position), Map.of(), List.of(), Optional.empty(), false);
        } catch (InputException e) {
            throw new FormatException(e, text.line());
        }
    }

    @Override
    public boolean isOneLine() {
        return true;
    }
}
