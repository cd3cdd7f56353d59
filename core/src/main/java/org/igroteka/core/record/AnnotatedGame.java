package org.igroteka.core.record;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;

/**
 * A game as a file holds it.
 *
 * @param tags what the other components do not say, in order: {@code White}, {@code Date}, {@code TimeControl}
 * @param outcome the recorded result, which may be a resignation that the turns do not show
 */
public record AnnotatedGame(Map<String, String> tags, Position start, Line mainLine, Optional<Outcome> outcome) {
    public AnnotatedGame {
        tags = Collections.unmodifiableMap(new LinkedHashMap<>(tags));
    }

    /** A game with no tags, comments or variations. */
    public static AnnotatedGame of(GameRecord game) {
        Line line = new Line("", game.turns().stream().map(AnnotatedTurn::of).toList());
        return new AnnotatedGame(Map.of(), game.start(), line, game.outcome());
    }

    /** This game with no comments, marks or variations, which is the form that most other programs can open. */
    public AnnotatedGame mainLineOnly() {
        Line bare = new Line(
                "",
                mainLine.turns().stream()
                        .map(turn -> AnnotatedTurn.of(turn.turn()))
                        .toList());
        return new AnnotatedGame(tags, start, bare, outcome);
    }

    /** The main line, played out. */
    public GameRecord replay() {
        GameRecord game = GameRecord.from(start);
        for (AnnotatedTurn turn : mainLine.turns()) {
            game = game.playLeniently(turn.turn().notation());
        }
        return game;
    }
}
