package org.igroteka.app.terminal;

import java.util.List;
import java.util.stream.Stream;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.spi.Presenter;

/** What a player may type. */
record Completions(Presenter presenter) {
    List<String> legal(GameRecord game) {
        return game.legalActions().stream()
                .map(action -> presenter.label(game.position(), action))
                .sorted()
                .toList();
    }

    /** What may follow the last comma of a line: a legal action of the same turn, or at its start a command. */
    List<String> of(GameRecord game, String line) {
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
                        Stream.of(GameCommand.values()).map(GameCommand::word))
                .flatMap(choices -> choices)
                .filter(choice -> choice.startsWith(line.stripLeading()))
                .distinct()
                .toList();
    }
}
