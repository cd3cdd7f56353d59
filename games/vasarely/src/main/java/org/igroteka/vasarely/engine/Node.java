package org.igroteka.vasarely.engine;

import org.igroteka.search.Scores;
import org.igroteka.vasarely.board.Board;

/** What the search knows at one ply of the line that it is on. Each is made once and used again. */
final class Node {
    /** In place of an evaluation, when in check. */
    static final int NO_EVALUATION = -Scores.INFINITE;

    private static final int REMEMBERED_FAILURES = 32;

    final int ply;
    final MovePicker picker;

    /** The move that led here, or none after a pass. */
    int lastMove;
    /** The move before that. */
    int ownLastMove;

    boolean inCheck;
    /** How far back a repetition can lie. */
    int reversiblePlies;

    /** What the parent's evaluation and the last move's spoils suggest, at no cost. */
    int estimate;
    /** After the corrections, or the estimate where nothing better is needed. */
    int evaluation;
    /** Whether the evaluation is better than on this side's last move. */
    boolean improving;

    /** The quiet move that last refuted a sibling of this node. */
    int killer;
    /** The move left out while testing whether it is the only good one. */
    int excluded;
    /** How often a child of the parent has ended in a cutoff lately. */
    int cutoffs;

    /** The first moves that were searched here and were not the best. */
    final int[] failures = new int[REMEMBERED_FAILURES];

    int failureCount;

    Node(int ply, Board board, Histories histories) {
        this.ply = ply;
        this.picker = new MovePicker(board, histories, this);
    }

    void addFailure(int move) {
        if (failureCount < failures.length) {
            failures[failureCount++] = move;
        }
    }
}
