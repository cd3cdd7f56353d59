package org.igroteka.browser.games;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.igroteka.browser.bridge.Call;
import org.igroteka.browser.bridge.Engines;
import org.igroteka.core.CommonError;
import org.igroteka.core.InputException;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.games.Entry;
import org.igroteka.play.games.Event;
import org.igroteka.play.games.GameError;
import org.igroteka.play.games.Holder;
import org.igroteka.play.games.NewGame;
import org.igroteka.play.games.Opponent;
import org.igroteka.play.games.Setup;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.games.commands.ActionRequest;
import org.igroteka.play.games.commands.ComputerTurn;
import org.igroteka.play.games.commands.Negotiation;
import org.igroteka.play.games.commands.OfferRequest;
import org.igroteka.play.games.commands.Referee;
import org.igroteka.play.games.view.GamePgn;
import org.igroteka.play.games.view.Names;
import org.jspecify.annotations.Nullable;

/** The device as a game's host. The page reads a game, has one of these calls decide, and commits what it gives. */
public final class GameCalls {
    private final Catalogue catalogue;
    private final Engines engines;

    /** The page makes the id and tosses the coin, which counts if the side is left to chance. */
    public record StartGame(NewGame game, String id, boolean coin, long now) {}

    /**
     * Lets a flag fall, or else carries out the command, if there is one.
     *
     * @param uptime how long the game has been in sight, which is the time that its clocks run on
     * @param newId the id for a rematch
     */
    public record AdvanceGame(
            SavedGame game,
            @Nullable GameCommand command,
            long uptime,
            long now,
            String newId,
            boolean rematchDeleted) {}

    /** The game, and the rematch if this very command started it. */
    public record AdvancedGame(DeviceGame game, @Nullable DeviceGame rematch) {}

    /** A game in which the computer is to move. */
    public record ComputerToMove(SavedGame game, long uptime) {}

    /** A game as PGN. */
    public record PgnOfGame(String text) {}

    private GameCalls(Catalogue catalogue, Engines engines) {
        this.catalogue = catalogue;
        this.engines = engines;
    }

    public static List<Call<?, ?>> calls(Catalogue catalogue, Engines engines) {
        GameCalls host = new GameCalls(catalogue, engines);
        return List.of(
                Call.of("startGame", StartGame.class, DeviceGame.class, host::start),
                Call.of("advanceGame", AdvanceGame.class, AdvancedGame.class, host::advance),
                Call.of(
                        "gamePgn",
                        SavedGame.class,
                        PgnOfGame.class,
                        game -> new PgnOfGame(GamePgn.write(game.replay(catalogue), Names.AS_TYPED, Map.of()))),
                Call.searching("computerTurn", ComputerToMove.class, GameCommand.ComputerAction.class, host::think));
    }

    private DeviceGame start(StartGame request) {
        NewGame wanted = request.game();
        boolean byLink = wanted.opponent() == Opponent.FRIEND;
        if (byLink && wanted.clock() != null) {
            throw new InputException(CommonError.OUT_OF_RANGE, "a game by link has no clock");
        }
        Setup setup = wanted.toSetup(catalogue, wanted.creatorSide(request.coin()), Holder.DEVICE, null);
        StoredGame game = StoredGame.begin(request.id(), setup, request.now(), catalogue);
        // Nobody can be seen to join a game by link, so the friend has the seat from the start.
        Optional<Event> join = byLink ? Referee.join(game, Holder.DEVICE, null) : Optional.empty();
        return DeviceGame.of(append(game, join, request.now(), 0), 0, request.now());
    }

    private AdvancedGame advance(AdvanceGame request) {
        StoredGame saved = request.game().replay(catalogue);
        StoredGame game = request.rematchDeleted() ? saved.withoutRematch() : saved;
        long now = request.now();
        Optional<Event> event = Referee.flag(game, request.uptime(), catalogue);
        if (event.isEmpty() && request.command() != null) {
            event = decide(game, request.command(), request.newId());
        }
        DeviceGame rematch = event.orElse(null) instanceof Event.Rematch next
                ? DeviceGame.of(StoredGame.begin(next.rematch(), game.rematchSetup(), now, catalogue), 0, now)
                : null;
        return new AdvancedGame(
                DeviceGame.of(append(game, event, now, request.uptime()), request.uptime(), now), rematch);
    }

    private static Optional<Event> decide(StoredGame game, GameCommand command, String newId) {
        List<Side> mine = DeviceGame.sidesHere(game);
        if (command instanceof GameCommand.Action action) {
            return Referee.act(game, mine, new ActionRequest(action.index(), action.action(), action.version()));
        }
        if (command instanceof GameCommand.ComputerAction reply) {
            // Another tab may have replied first, or the move that it answers may have been taken back.
            return reply.version() == game.version()
                    ? Optional.of(Referee.act(game.record(), reply.action()))
                    : Optional.empty();
        }
        if (command instanceof GameCommand.Offer offer) {
            return Negotiation.decide(
                    game, mine, new OfferRequest(offer.kind(), offer.step(), offer.version()), () -> newId);
        }
        return command instanceof GameCommand.Resign ? Referee.resign(game, mine) : Referee.abort(game);
    }

    private GameCommand.ComputerAction think(ComputerToMove request) {
        StoredGame game = request.game().replay(catalogue);
        ComputerTurn turn = ComputerTurn.of(game, request.uptime())
                .orElseThrow(() -> GameError.STALE.because("the computer is not to move"));
        Engine engine = engines.of(game.record().position().game());
        return new GameCommand.ComputerAction(turn.play(engine, () -> false).action(), game.version());
    }

    private static StoredGame append(StoredGame game, Optional<Event> event, long now, long uptime) {
        return event.map(next -> game.apply(new Entry(game.version() + 1, now, uptime, next)))
                .orElse(game);
    }
}
