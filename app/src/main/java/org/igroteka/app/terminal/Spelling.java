package org.igroteka.app.terminal;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;
import org.igroteka.core.spi.HostedGame;

/** Moves as a player reads and types them. */
final class Spelling {
    private Spelling() {}

    static String of(Position before, Turn turn) {
        StringJoiner labels = new StringJoiner(",");
        Position position = before;
        for (Action action : turn.actions()) {
            labels.add(HostedGame.of(position).presenter().label(position, action));
            position = position.play(action);
        }
        return labels.toString();
    }

    static List<String> legal(GameRecord game) {
        return game.legalActions().stream()
                .map(action -> of(game.position(), Turn.of(action)))
                .sorted()
                .toList();
    }

    /** What may follow the last comma of a line: a legal action of the same turn, or at its start a command. */
    static List<String> completions(GameRecord game, String line) {
        int comma = line.lastIndexOf(',');
        if (comma >= 0) {
            try {
                GameRecord drafted = game.play(line.substring(0, comma));
                return drafted.position().isTurnStart() ? List.of() : legal(drafted);
            } catch (InputException e) {
                return List.of();
            }
        }
        if (line.isBlank() && game.outcome().isEmpty()) {
            return legal(game);
        }
        return Stream.of(
                        legal(game).stream(),
                        game.legalActions().stream().map(Action::notation),
                        Stream.of(Verb.values()).map(Verb::word))
                .flatMap(choices -> choices)
                .filter(choice -> choice.startsWith(line.stripLeading()))
                .distinct()
                .toList();
    }
}
