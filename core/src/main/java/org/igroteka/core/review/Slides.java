package org.igroteka.core.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.record.AnnotatedTurn;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Cause;
import org.igroteka.core.spi.Contrasts;
import org.igroteka.core.spi.Contrasts.Contrast;
import org.igroteka.core.spi.ScoreScale;
import org.igroteka.core.spi.Sequel;
import org.jspecify.annotations.Nullable;

/** Finds the slow slides of a reviewed game, from its notes alone. */
public final class Slides {
    private static final double LEAST_FALL = 0.20;
    private static final int FEWEST_TURNS = 5;

    /** Chances that come back by this much end a slide. */
    private static final double RECOVERY = 0.10;

    /** So do chances that reach no new low for this many turns. */
    private static final int LULL = 8;

    /** A turn at either end that moves the chances less than this is no part of the slide. */
    private static final double FLAT = 0.01;

    private final Catalogue catalogue;
    private final Sequel game;
    private final List<Optional<ReviewNote>> notes;
    private final ScoreScale scale;

    private Slides(Catalogue catalogue, Position start, List<AnnotatedTurn> turns) {
        this.catalogue = catalogue;
        this.game = Sequel.of(start, turns.stream().map(AnnotatedTurn::turn).toList());
        this.notes = turns.stream().map(ReviewNote::of).toList();
        this.scale = catalogue.scoreScale(start.game());
    }

    /** The turns, with a note of each slide on its first turn and on no other. */
    public static List<AnnotatedTurn> mark(Catalogue catalogue, Position start, List<AnnotatedTurn> turns) {
        Slides slides = new Slides(catalogue, start, turns);
        @Nullable Slide[] found = new Slide[turns.size()];
        for (Side side : Side.values()) {
            slides.find(side, found);
        }
        List<AnnotatedTurn> marked = new ArrayList<>();
        for (int at = 0; at < turns.size(); at++) {
            AnnotatedTurn turn = turns.get(at);
            Slide slide = found[at];
            String comment = slides.notes
                    .get(at)
                    .map(note -> note.withSlide(slide, turn.comment()))
                    .orElse(turn.comment());
            marked.add(new AnnotatedTurn(turn.turn(), turn.nags(), comment, turn.variations()));
        }
        return marked;
    }

    /** A peak and a low are places of turns, and stand for the positions after them. */
    private void find(Side side, @Nullable Slide[] found) {
        int peak = 0;
        int low = 0;
        for (int at = 1; at <= notes.size(); at++) {
            boolean breaks = at == notes.size() || Double.isNaN(chance(at, side)) || isMistake(at, side);
            if (breaks
                    || Double.isNaN(chance(peak, side))
                    || at - low > LULL
                    || chance(at, side) > chance(peak, side) - FLAT
                    || chance(at, side) > chance(low, side) + RECOVERY) {
                note(side, peak, low, found);
                peak = at;
                low = at;
            } else if (chance(at, side) < chance(low, side) - FLAT) {
                low = at;
            }
        }
    }

    private void note(Side side, int peak, int low, @Nullable Slide[] found) {
        int first = peak + 1;
        first += first <= low && game.positions().get(first).toAct() != side ? 1 : 0;
        int length = low + 1 - first;
        if (length >= FEWEST_TURNS && chance(first - 1, side) - chance(low, side) >= LEAST_FALL) {
            found[first] = new Slide(length, whatChanged(first, low + 1));
        }
    }

    private @Nullable Cause whatChanged(int from, int to) {
        Sequel stretch =
                new Sequel(game.turns().subList(from, to), game.positions().subList(from, to + 1));
        if (!stretch.end().isTurnStart() || stretch.end().outcome().isPresent()) {
            return null;
        }
        Contrasts changes = new Contrasts();
        catalogue.coach(game.start().game()).compare(stretch, stretch.first(0), changes);
        return changes.all().stream()
                .filter(change -> change.cause().kind().shape() == Cause.Shape.COUNTS)
                .max(Comparator.comparingDouble(Contrast::weight))
                .map(Contrast::cause)
                .map(cause -> new Cause(cause.kind(), 0, null, cause.counts(), List.of()))
                .orElse(null);
    }

    private boolean isMistake(int at, Side side) {
        return game.positions().get(at).toAct() == side
                && notes.get(at)
                        .map(ReviewNote::severity)
                        .filter(Severity::isMistake)
                        .isPresent();
    }

    private double chance(int at, Side side) {
        return notes.get(at)
                .map(ReviewNote::evaluation)
                .map(score -> scale.winningChance(Evaluations.forFirst(score, side)))
                .orElse(Double.NaN);
    }
}
