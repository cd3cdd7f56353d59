package org.igroteka.core;

import java.util.List;
import java.util.stream.Collectors;

/** The actions that one side takes before the other may act. */
public record Turn(List<Action> actions) {
    public Turn {
        actions = List.copyOf(actions);
        if (actions.isEmpty()) {
            throw new IllegalArgumentException("a turn has at least one action");
        }
    }

    public static Turn of(Action... actions) {
        return new Turn(List.of(actions));
    }

    /** The actions joined by commas, which {@link GameRecord#play(String)} reads. */
    public String notation() {
        return actions.stream().map(Action::notation).collect(Collectors.joining(","));
    }

    @Override
    public String toString() {
        return notation();
    }
}
