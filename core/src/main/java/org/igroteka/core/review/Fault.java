package org.igroteka.core.review;

import java.util.List;
import org.igroteka.core.Turn;
import org.jspecify.annotations.Nullable;

/**
 * What was wrong with a turn.
 *
 * @param better the turn to play instead, and how the game might go on
 */
record Fault(Severity severity, List<Turn> better, @Nullable Cause cause) {}
