package org.igroteka.core.review;

import org.igroteka.core.spi.Cause;
import org.jspecify.annotations.Nullable;

/**
 * A stretch over which a side gives away as much as a blunder would, with no one turn to blame.
 *
 * @param turns its length, counting both sides' turns, from the turn that bears this
 * @param cause what changed most: its counts are those after the stretch and before it
 */
public record Slide(int turns, @Nullable Cause cause) {}
