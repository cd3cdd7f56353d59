package org.igroteka.server.analysis;

import org.igroteka.play.WireType;
import org.igroteka.play.analysis.Heading;
import org.jspecify.annotations.Nullable;

/**
 * An analysis in its player's list.
 *
 * @param game the played game that it is notes on
 */
@WireType
record ListedAnalysis(String id, Heading heading, @Nullable String game, long updatedAt) {}
