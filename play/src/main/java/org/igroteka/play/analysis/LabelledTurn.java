package org.igroteka.play.analysis;

import org.igroteka.core.Side;

/** A turn in its notation, as a move list spells it, and with the side that plays it. */
public record LabelledTurn(String turn, String label, Side side) {}
