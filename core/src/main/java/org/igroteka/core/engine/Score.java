package org.igroteka.core.engine;

/** An engine's verdict, from the point of view of the side to act. */
public sealed interface Score {
    /** A judgement in hundredths of a point, a point being about a pawn in chess. Positive favours the side to act. */
    record Estimate(int centipoints) implements Score {}

    /** The side to act wins within this many of its own turns, the present one included. */
    record ForcedWin(int turns) implements Score {}

    /** The opponent wins within this many of its own turns; 0 if the present turn itself loses. */
    record ForcedLoss(int turns) implements Score {}
}
