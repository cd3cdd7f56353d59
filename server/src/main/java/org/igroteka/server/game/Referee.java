package org.igroteka.server.game;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.server.base.Refusal;
import org.jspecify.annotations.Nullable;

/** Decides what a player's request adds to a game's log: an event, nothing, or a refusal. */
public final class Referee {
    private Referee() {}

    /** A request to play after {@code index} actions and, if it says so, at one version only. */
    public record Attempt(
            int index, String action, @Nullable Integer version) {}

    /** Plays for the caller. The order of these checks is promised. */
    public static Optional<Event> act(StoredGame game, Credentials caller, Attempt attempt) {
        Side side = game.requireSide(caller);
        if (isRepeat(game, game.sidesOf(caller), attempt)) {
            return Optional.empty();
        }
        requirePlaying(game);
        if (side != game.mover()) {
            throw Refusal.NOT_YOUR_TURN.because("it is not your turn");
        }
        if (attempt.index() != game.record().size()) {
            throw Refusal.STALE.because("the next index is " + game.record().size() + ", not " + attempt.index());
        }
        requireVersion(game, attempt.version());
        return Optional.of(act(game.record(), attempt.action()));
    }

    /** The event for playing these actions, in their canonical spelling. */
    public static Event.Act act(GameRecord before, String actions) {
        return new Event.Act(
                before.position().toAct(), before.size(), actionsSince(before.play(actions), before.size()));
    }

    private static String actionsSince(GameRecord record, int index) {
        Deque<String> actions = new ArrayDeque<>();
        for (GameRecord game = record;
                game.size() > index;
                game = game.previous().orElseThrow()) {
            actions.addFirst(game.lastAction().orElseThrow().notation());
        }
        return String.join(",", actions);
    }

    private static boolean isRepeat(StoredGame game, List<Side> sides, Attempt attempt) {
        return wasTakenAtVersion(game, sides, attempt) || standsOnBoard(game, sides, attempt);
    }

    /** Recognises a request that was accepted and has since been taken back. */
    private static boolean wasTakenAtVersion(StoredGame game, List<Side> sides, Attempt attempt) {
        Integer version = attempt.version();
        return version != null
                && version >= 0
                && version < game.version()
                && game.log().after(version).get(0).event() instanceof Event.Act act
                && sides.contains(act.side())
                && act.index() == attempt.index()
                && act.action().equals(attempt.action());
    }

    private static boolean standsOnBoard(StoredGame game, List<Side> sides, Attempt attempt) {
        int index = attempt.index();
        if (index < 0 || index >= game.record().size()) {
            return false;
        }
        GameRecord before = game.play().at(index);
        if (!sides.contains(before.position().toAct())) {
            return false;
        }
        try {
            GameRecord asked = before.play(attempt.action());
            return actionsSince(asked, index).equals(actionsSince(game.play().at(asked.size()), index));
        } catch (InputException neverAccepted) {
            return false;
        }
    }

    public static Optional<Event> resign(StoredGame game, Credentials caller) {
        Side side = game.requireSide(caller);
        Event.End end = end(new Outcome.Win(side.opponent(), Reason.RESIGNATION));
        if (end.outcome().equals(game.ending())) {
            return Optional.empty();
        }
        requirePlaying(game);
        return Optional.of(end);
    }

    public static Optional<Event> abort(StoredGame game, Credentials caller) {
        game.requireSide(caller);
        requireNotOver(game);
        if (game.record().size() > 0) {
            throw Refusal.TOO_LATE_TO_ABORT.because("the game has begun; resign or offer a draw");
        }
        return Optional.of(end(new Outcome.Draw(Reason.ABORTED)));
    }

    /** The end of a game whose mover has no time left. */
    static Optional<Event> flag(StoredGame game, long uptime) {
        Long deadline = game.clocks() == null ? null : game.clocks().deadline();
        if (deadline == null || uptime < deadline) {
            return Optional.empty();
        }
        Position position = game.record().position();
        return Optional.of(end(HostedGame.of(position).outcomeOnTime(position, game.mover())));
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
            throw Refusal.GAME_OVER.because("the game is over: " + outcome.reason());
        });
    }

    static void requireBothPlayers(StoredGame game) {
        if (game.hasEmptySeat()) {
            throw Refusal.AWAITING_PLAYER.because("the game has no second player");
        }
    }

    static void requireVersion(StoredGame game, @Nullable Integer version) {
        if (version != null && version != game.version()) {
            throw Refusal.STALE.because("the game is at version " + game.version() + ", not " + version);
        }
    }
}
