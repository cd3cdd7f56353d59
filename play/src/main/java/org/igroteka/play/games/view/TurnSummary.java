package org.igroteka.play.games.view;

import org.igroteka.core.Side;

/** A line of the move list, and the number of actions in it. */
public record TurnSummary(Side side, String label, int actions) {}
