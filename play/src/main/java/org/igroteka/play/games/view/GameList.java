package org.igroteka.play.games.view;

import java.util.List;
import org.igroteka.play.WireType;
import org.jspecify.annotations.Nullable;

/**
 * A page of one player's games: the unfinished first, and then the latest first.
 *
 * @param damaged the ids of the games on this page that cannot be read, and can only be deleted
 * @param next the offset of the next page, if there is one
 */
@WireType
public record GameList(
        List<GameSummary> games,
        List<String> damaged,
        @Nullable Integer next) {}
