package org.igroteka.play.explorer;

import java.util.List;
import org.igroteka.core.Side;

/** What an engine's book has for a position, the best turn first. */
public record BookTurns(List<Judged> turns) {
    /** The evaluation is the first side's, as everywhere. The score is the points that the turn's player can expect. */
    public record Judged(String turn, String label, Side side, String evaluation, double score) {}
}
