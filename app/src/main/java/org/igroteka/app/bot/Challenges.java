package org.igroteka.app.bot;

import java.util.Optional;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.protocols.UhpGames;
import org.igroteka.protocols.client.EngineFault;

/** Finds out whether the bot can play a game, by starting the engine on it. */
record Challenges(Catalogue catalogue, BotSettings settings) {
    /**
     * Why a game cannot be played.
     *
     * @param reason the code that the challenger is given
     * @param detail for the bot's owner
     */
    record Objection(String reason, String detail) {}

    Optional<Objection> objection(RemoteGame challenge, GameEngine engine) {
        try {
            return objection(challenge.replay(catalogue), challenge.rated(), engine);
        } catch (InputException unknownRules) {
            return Optional.of(new Objection("ruleset", String.valueOf(unknownRules.getMessage())));
        }
    }

    Optional<Objection> objection(GameRecord start, boolean rated, GameEngine engine) {
        Game game = start.start().ruleset().game();
        if (!settings.games().contains(game)) {
            return Optional.of(new Objection("ruleset", "it does not play " + game.name()));
        }
        boolean usualStart = start.start().equals(start.start().ruleset().start());
        boolean uhp = settings.engine().speaksUhp(game);
        if (uhp && !usualStart) {
            return Optional.of(new Objection("position", "UHP cannot set up a position"));
        }
        try {
            // UHP has no queen's opening. An engine that cannot load one would hand a rated win to whoever played it.
            engine.follow(uhp && rated ? UhpGames.queenOpening(start).orElse(start) : start);
            return Optional.empty();
        } catch (EngineFault fault) {
            boolean refused = fault.kind() == EngineFault.Kind.BAD_OUTPUT;
            return Optional.of(new Objection(refused ? "ruleset" : "busy", "the engine " + fault.getMessage()));
        } catch (InputException e) {
            return Optional.of(new Objection("ruleset", String.valueOf(e.getMessage())));
        }
    }
}
