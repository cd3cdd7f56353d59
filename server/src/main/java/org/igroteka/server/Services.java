package org.igroteka.server;

import org.igroteka.core.spi.Catalogue;
import org.igroteka.server.engine.EngineQueue;
import org.igroteka.server.game.GameService;
import org.igroteka.server.game.Lobby;
import org.igroteka.server.http.Addresses;
import org.igroteka.server.http.Metrics;
import org.igroteka.server.live.GameJson;
import org.igroteka.server.live.Rooms;
import org.igroteka.server.store.Database;

/** The parts of a node that routes work with. */
public record Services(
        Catalogue catalogue,
        Database database,
        GameService games,
        Lobby lobby,
        EngineQueue engines,
        Rooms rooms,
        GameJson json,
        Metrics metrics,
        Addresses addresses,
        Quotas quotas) {}
