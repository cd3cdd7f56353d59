package org.igroteka.protocols.client;

import java.util.stream.Stream;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Ruleset;
import org.igroteka.core.engine.Limits;
import org.igroteka.hive.Hive;
import org.igroteka.protocols.UciDialect;
import org.igroteka.protocols.UhpGames;
import org.igroteka.vasarely.Vasarely;

/** The protocol in which a game's engines are spoken to, and what it asks of a match. */
public enum Protocol {
    UHP,
    UCI,
    UGI;

    /** UGI suits any game, so it serves those that have no protocol of their own. */
    public static Protocol of(Game game) {
        if (game.id().equals(Hive.game().id())) {
            return UHP;
        }
        return game.id().equals(Vasarely.game().id()) ? UCI : UGI;
    }

    /** Starts the program, without waiting for it to answer. */
    public Player connect(Launch launch, EngineLog log) {
        return switch (this) {
            case UHP -> new UhpClient(launch, log);
            case UCI -> new UciClient(UciDialect.UCI, launch, log);
            case UGI -> new UciClient(UciDialect.UGI, launch, log);
        };
    }

    /** The game that a position string stands for, with its moves if it has any. */
    public GameRecord read(Ruleset ruleset, String position) {
        return this == UHP ? UhpGames.read(ruleset, position) : GameRecord.from(ruleset.parse(position));
    }

    /**
     * This game under the nearest rules that the protocol can play.
     *
     * @throws InputException if the protocol cannot state the game or these limits
     */
    public GameRecord adapt(GameRecord game, Limits limits) {
        if (this != UHP) {
            return game;
        }
        boolean timed = limits.moveTime().isPresent() || limits.clock().isPresent();
        if (Stream.of(timed, limits.depth().isPresent(), limits.nodes().isPresent())
                        .filter(given -> given)
                        .count()
                > 1) {
            throw new InputException("bad-engine", "a UHP engine takes one limit: a time, a depth or nodes");
        }
        return UhpGames.asTournament(game);
    }
}
