package org.igroteka.core.review;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;
import org.igroteka.core.review.Cause.Kind;
import org.igroteka.core.spi.Mark;
import org.igroteka.core.spi.Move;
import org.igroteka.core.spi.Presenter;

/**
 * Explains a bad turn by the marks that a careful player would have noticed. Most turns change some mark or other, so
 * one counts only if the opponent's best reply makes use of it.
 */
final class Oversights {
    private final List<Mark> before;
    private final List<Mark> after;
    private final List<Mark> afterBetter;
    private final List<Move> played;
    private final List<Move> reply;

    Oversights(Presenter presenter, Choice choice, Turn better) {
        Position from = choice.before().position();
        Position to = choice.after().position();
        List<Turn> replies = choice.reply().turns();
        before = presenter.aids(from);
        after = presenter.aids(to);
        afterBetter = presenter.aids(choice.instead(better));
        played = presenter.moves(from, choice.played());
        reply = replies.isEmpty() ? List.of() : presenter.moves(to, replies.get(0));
    }

    Optional<Cause> find() {
        return reply.stream().flatMap(this::causes).min(Comparator.comparing(Cause::kind));
    }

    private Stream<Cause> causes(Move answer) {
        String from = answer.from();
        String to = answer.to();
        Stream.Builder<Cause> found = Stream.builder();
        if (from != null && wasLifted(Mark.pinned(from))) {
            found.add(Cause.at(Kind.FREES_PINNED, from));
        }
        if (from != null && wasLifted(Mark.held(from))) {
            found.add(Cause.at(Kind.FREES_HELD, from));
        }
        if (from != null && to != null && before.contains(Mark.threat(from, to))) {
            found.add(Cause.at(Kind.IGNORES_THREAT, from, to));
        }
        // An action with no destination, such as a throw, strikes the cell that it starts from.
        String struck = to == null ? from : to;
        if (struck != null && played.stream().anyMatch(move -> Objects.equals(move.to(), struck))) {
            found.add(Cause.at(Kind.EXPOSES_PIECE, struck));
        }
        return found.build();
    }

    /** Whether the turn lifted a restraint that the better turn keeps. */
    private boolean wasLifted(Mark restraint) {
        return before.contains(restraint) && !after.contains(restraint) && afterBetter.contains(restraint);
    }
}
