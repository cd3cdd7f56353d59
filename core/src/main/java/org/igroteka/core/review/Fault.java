package org.igroteka.core.review;

import java.util.List;
import org.igroteka.core.Turn;
import org.igroteka.core.spi.Cause;

/**
 * What was wrong with a turn.
 *
 * @param better the turn to play instead, and how the game might go on
 * @param punishment the best play after the turn, which has no turns if it ended the game
 */
record Fault(Severity severity, List<Turn> better, List<Turn> punishment, Cause cause) {}
