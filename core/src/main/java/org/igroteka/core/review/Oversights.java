package org.igroteka.core.review;

import java.util.List;
import java.util.Objects;
import org.igroteka.core.spi.Cause;
import org.igroteka.core.spi.Cause.Kind;
import org.igroteka.core.spi.Contrasts;
import org.igroteka.core.spi.Mark;
import org.igroteka.core.spi.Move;
import org.igroteka.core.spi.Presenter;
import org.igroteka.core.spi.Sequel;

/**
 * Explains a bad turn by the marks that a careful player would have noticed. Most turns change some mark or other, so
 * one counts only if the opponent's best reply makes use of it.
 */
final class Oversights {
    private static final double FREEING = 1.8;

    /** These say little, so nearly anything that a game's coach finds comes first. */
    private static final double IGNORING = 0.2;

    private static final double EXPOSING = 0.1;

    private final List<Mark> before;
    private final List<Mark> after;
    private final List<Mark> afterBetter;
    private final List<Move> played;
    private final List<Move> reply;

    /** The played line has the opponent's reply. */
    Oversights(Presenter presenter, Sequel line, Sequel better) {
        before = presenter.aids(line.start());
        after = presenter.aids(line.shown());
        afterBetter = presenter.aids(better.shown());
        played = presenter.moves(line.start(), line.turns().get(0));
        reply = presenter.moves(line.shown(), line.turns().get(1));
    }

    List<Contrasts.Contrast> find() {
        Contrasts found = new Contrasts();
        reply.forEach(answer -> note(answer, found));
        return found.all();
    }

    private void note(Move answer, Contrasts found) {
        String from = answer.from();
        String to = answer.to();
        if (from != null && wasLifted(Mark.pinned(from))) {
            found.add(Cause.at(Kind.FREES_PINNED, from), FREEING);
        }
        if (from != null && wasLifted(Mark.held(from))) {
            found.add(Cause.at(Kind.FREES_HELD, from), FREEING);
        }
        if (from != null && to != null && before.contains(Mark.threat(from, to))) {
            found.add(Cause.at(Kind.IGNORES_THREAT, from, to), IGNORING);
        }
        // An action with no destination, such as a throw, strikes the cell that it starts from.
        String struck = to == null ? from : to;
        if (struck != null && played.stream().anyMatch(move -> Objects.equals(move.to(), struck))) {
            found.add(Cause.at(Kind.EXPOSES_PIECE, struck), EXPOSING);
        }
    }

    /** Whether the turn lifted a restraint that the better turn keeps. */
    private boolean wasLifted(Mark restraint) {
        return before.contains(restraint) && !after.contains(restraint) && afterBetter.contains(restraint);
    }
}
