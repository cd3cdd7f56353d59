package org.igroteka.server.ratings;

import java.util.Map;
import org.igroteka.play.WireType;

/** An account as anyone may see it, with a rating for each game by its id. */
@WireType
public record Profile(String name, boolean bot, Map<String, ShownRating> ratings) {}
