package org.igroteka.core.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.igroteka.core.Game;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Cause;
import org.igroteka.core.spi.Contrasts;
import org.igroteka.core.spi.Contrasts.Contrast;
import org.igroteka.core.spi.Sequel;

/** Chooses among the differences between the line of a bad turn and the line of the better one. */
record Reasons(Catalogue catalogue, Sequel played, Sequel better) {
    /** What shows sooner is easier to see, and surer to be the turn's own doing. */
    private static final double FOR_EACH_REPLY = 0.72;

    /** A count that is level again by the end of the lines may still tell of lost time. */
    private static final double PASSING = 0.35;

    /** The lines are compared just after the turn, and after each of the opponent's replies. */
    Cause weightiest() {
        Game game = played.start().game();
        int length = Math.min(inPlay(played), inPlay(better));
        List<List<Contrast>> byReplies = new ArrayList<>();
        for (int replies = 0; Math.max(1, 2 * replies) <= length; replies++) {
            Contrasts found = new Contrasts();
            int turns = Math.max(1, 2 * replies);
            catalogue.coach(game).compare(played.first(turns), better.first(turns), found);
            byReplies.add(found.all());
        }
        List<Contrast> candidates = new ArrayList<>(new Oversights(catalogue.presenter(game), played, better).find());
        double discount = 1;
        for (int replies = 0; replies < byReplies.size(); replies++, discount *= FOR_EACH_REPLY) {
            List<List<Contrast>> later = byReplies.subList(replies, byReplies.size());
            for (Contrast contrast : byReplies.get(replies)) {
                Cause cause = contrast.cause();
                boolean lasts = later.stream().allMatch(found -> holds(cause, found));
                if (lasts || cause.kind().shape() == Cause.Shape.COUNTS) {
                    double weight = contrast.weight() * discount * (lasts ? 1 : PASSING);
                    candidates.add(new Contrast(cause.after(replies), weight));
                }
            }
        }
        return candidates.stream()
                .max(Comparator.comparingDouble(Contrast::weight))
                .map(Contrast::cause)
                .orElse(Cause.at(Cause.Kind.ALLOWS_REPLY));
    }

    private static int inPlay(Sequel line) {
        return line.turns().size() - (line.end().outcome().isPresent() ? 1 : 0);
    }

    private static boolean holds(Cause cause, List<Contrast> found) {
        return found.stream()
                .map(Contrast::cause)
                .anyMatch(other -> other.kind() == cause.kind() && Objects.equals(other.piece(), cause.piece()));
    }
}
