package org.igroteka.play.puzzles;

import org.igroteka.core.ErrorCode;

/** Why a question about a puzzle has no answer. */
public enum PuzzleError implements ErrorCode {
    /** The line does not leave the solver to act with a win in hand. */
    NO_WIN_LEFT,
    PROOF_TOO_LONG
}
