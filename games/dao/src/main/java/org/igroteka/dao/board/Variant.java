package org.igroteka.dao.board;

/**
 * A ruleset's options, as the board needs them.
 *
 * @param heldThrow whether a held giant may still throw
 * @param singleJump whether a jump is the riders' whole turn
 * @param hash tells variants apart in a table of positions
 */
public record Variant(boolean heldThrow, boolean singleJump, Layout layout, long hash) {}
