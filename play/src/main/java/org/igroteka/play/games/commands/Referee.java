package org.igroteka.play.games.commands;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.games.Event;
import org.igroteka.play.games.GameError;
import org.igroteka.play.games.GameStatus;
import org.igroteka.play.games.Holder;
import org.igroteka.play.games.Seat;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.positions.Result;
import org.jspecify.annotations.Nullable;

/** Decides what a player's request adds to a game's log: an event, nothing, or a refusal. */
public final class Referee {
    private Referee() {}

    /** Plays for the holder of these seats. The order of these checks is promised. */
    public static Optional<Event> act(StoredGame game, List<Side> mine, ActionRequest request) {
        Side side = game.actingSide(mine);
        if (isRepeat(game, mine, request)) {
            return Optional.empty();
        }
        requirePlaying(game);
        if (side != game.mover()) {
            throw GameError.NOT_YOUR_TURN.because("it is not your turn");
        }
        if (request.index() != game.record().size()) {
            throw GameError.STALE.because("the next index is " + game.record().size() + ", not " + request.index());
        }
        requireVersion(game, request.version());
        return Optional.of(act(game.record(), request.action()));
    }

    /** The event for playing these actions, in their canonical spelling. */
    public static Event.Action act(GameRecord before, String actions) {
        return new Event.Action(
                before.position().toAct(), before.size(), actionsSince(before.play(actions), before.size()));
    }

    private static String actionsSince(GameRecord record, int index) {
        return record.actionsFrom(index).stream().map(Action::notation).collect(Collectors.joining(","));
    }

    private static boolean isRepeat(StoredGame game, List<Side> sides, ActionRequest request) {
        return wasTakenAtVersion(game, sides, request) || standsOnBoard(game, sides, request);
    }

    /** Recognises a request that was accepted and has since been taken back. */
    private static boolean wasTakenAtVersion(StoredGame game, List<Side> sides, ActionRequest request) {
        Integer version = request.version();
        return version != null
                && version >= 0
                && version < game.version()
                && game.log().after(version).get(0).event() instanceof Event.Action act
                && sides.contains(act.side())
                && act.index() == request.index()
                && act.action().equals(request.action());
    }

    private static boolean standsOnBoard(StoredGame game, List<Side> sides, ActionRequest request) {
        int index = request.index();
        if (index < 0 || index >= game.record().size()) {
            return false;
        }
        GameRecord before = game.line().at(index);
        if (!sides.contains(before.position().toAct())) {
            return false;
        }
        try {
            GameRecord asked = before.play(request.action());
            return actionsSince(asked, index).equals(actionsSince(game.line().at(asked.size()), index));
        } catch (InputException neverAccepted) {
            return false;
        }
    }

    public static Optional<Event> resign(StoredGame game, List<Side> mine) {
        Side side = game.actingSide(mine);
        Event.End end = end(new Outcome.Win(side.opponent(), Reason.RESIGNATION));
        if (end.outcome().equals(game.ending())) {
            return Optional.empty();
        }
        requirePlaying(game);
        return Optional.of(end);
    }

    public static Optional<Event> abort(StoredGame game) {
        requireNotOver(game);
        if (game.setup().tournament() != null) {
            throw GameError.TOURNAMENT_GAME.because("a tournament's game cannot be aborted; play it or resign");
        }
        if (!game.canAbort()) {
            throw GameError.TOO_LATE_TO_ABORT.because("both sides have moved; resign or offer a draw");
        }
        return callOff(game);
    }

    /** Ends a game with no result at any move, as an organiser may. A game that is over stays as it is. */
    public static Optional<Event> callOff(StoredGame game) {
        return game.status() == GameStatus.OVER ? Optional.empty() : Optional.of(end(new Outcome.Draw(Reason.ABORTED)));
    }

    /** Answers no for the account that was challenged. A challenge that is already off stays as it is. */
    public static Optional<Event> declineChallenge(StoredGame game, Event.DeclineChallenge.Cause cause) {
        if (!game.hasEmptySeat()) {
            throw GameError.SEAT_TAKEN.because("you have already accepted this challenge");
        }
        return game.status() == GameStatus.OVER ? Optional.empty() : Optional.of(new Event.DeclineChallenge(cause));
    }

    /** Seats a friend. The same holder may ask again, and then nothing changes. */
    public static Optional<Event> join(StoredGame game, Holder holder, @Nullable String name) {
        Side side = game.setup().invitedSide();
        if (holder.equals(game.seats().get(side).holder())) {
            return Optional.empty();
        }
        if (!game.hasEmptySeat()) {
            throw GameError.SEAT_TAKEN.because("another player has taken the seat");
        }
        requireNotOver(game);
        return Optional.of(new Event.Join(side, Seat.checkName(name), holder));
    }

    /** The end of a game whose mover has no time left. A host asks this before any other decision. */
    public static Optional<Event> flag(StoredGame game, long uptime, Catalogue catalogue) {
        Long deadline = game.deadline();
        if (deadline == null || uptime < deadline) {
            return Optional.empty();
        }
        Position position = game.record().position();
        return Optional.of(end(catalogue.timeoutRule(position.game()).outcome(position, game.mover())));
    }

    static Event.End end(Outcome outcome) {
        return new Event.End(Result.of(outcome));
    }

    public static void requirePlaying(StoredGame game) {
        requireNotOver(game);
        requireBothPlayers(game);
    }

    static void requireNotOver(StoredGame game) {
        game.outcome().ifPresent(outcome -> {
            throw GameError.GAME_OVER.because("the game is over: " + outcome.reason());
        });
    }

    static void requireBothPlayers(StoredGame game) {
        if (game.hasEmptySeat()) {
            throw GameError.AWAITING_PLAYER.because("the game has no second player");
        }
    }

    static void requireVersion(StoredGame game, @Nullable Integer version) {
        if (version != null && version != game.version()) {
            throw GameError.STALE.because("the game is at version " + game.version() + ", not " + version);
        }
    }
}
