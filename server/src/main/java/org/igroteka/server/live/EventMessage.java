package org.igroteka.server.live;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import org.igroteka.play.WireType;
import org.igroteka.play.games.view.GameState;
import org.igroteka.server.games.LoggedEvent;

/** An event, with the game as that event left it. */
@WireType
public record EventMessage(@JsonUnwrapped LoggedEvent event, GameState game) {}
