package org.igroteka.core.record;

import java.util.List;
import java.util.Map;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Ruleset;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.core.spi.RecordFormat;
import org.igroteka.core.spi.RecordText;

/** A position string on a line of its own: a game with no moves. */
record PositionFormat(HostedGame game) implements RecordFormat {
    @Override
    public boolean startsAt(RecordText text) {
        return game.dialect().looksLikePosition(text.preview());
    }

    @Override
    public AnnotatedGame read(RecordText text) {
        String position = text.restOfLine().replaceAll("\\h+", " ").strip();
        try {
            Ruleset ruleset = game.dialect().inferRuleset(game, Map.of(PgnTags.FEN, position), List.of());
            return AnnotatedGame.of(GameRecord.from(ruleset.parse(position)));
        } catch (InputException e) {
            throw new RecordException(e.code(), String.valueOf(e.getMessage()), text.line());
        }
    }

    @Override
    public boolean isOneLine() {
        return true;
    }
}
