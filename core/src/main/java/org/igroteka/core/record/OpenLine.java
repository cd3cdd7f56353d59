package org.igroteka.core.record;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.Action;
import org.igroteka.core.Turn;
import org.igroteka.core.dialect.Replay;

/** A main line or a variation that is still being read. */
final class OpenLine {
    static final class OpenTurn {
        final Replay before;
        final List<Action> actions = new ArrayList<>();
        final List<Integer> nags = new ArrayList<>();
        final List<String> comments = new ArrayList<>();
        final List<Line> variations = new ArrayList<>();

        OpenTurn(Replay before) {
            this.before = before;
        }

        AnnotatedTurn close() {
            return new AnnotatedTurn(new Turn(actions), nags, String.join(" ", comments), variations);
        }
    }

    final List<String> comments = new ArrayList<>();
    final List<OpenTurn> turns = new ArrayList<>();
    Replay replay;

    OpenLine(Replay start) {
        replay = start;
    }

    OpenTurn last() {
        return turns.get(turns.size() - 1);
    }

    Line close() {
        return new Line(
                String.join(" ", comments), turns.stream().map(OpenTurn::close).toList());
    }
}
