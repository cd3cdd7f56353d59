package org.igroteka.server.tournaments;

import java.util.List;
import org.igroteka.play.WireType;
import org.igroteka.play.games.view.GameState;
import org.igroteka.play.positions.PositionReply;
import org.jspecify.annotations.Nullable;

/** The live boards that were asked for, as far as they exist. */
@WireType
public record Wall(List<Game> games) {
    /** A position with nothing to play in it. */
    public record Game(String id, int version, PositionReply position, GameState.@Nullable Clock clock) {}
}
