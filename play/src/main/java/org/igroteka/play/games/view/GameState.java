package org.igroteka.play.games.view;

import java.util.List;
import org.igroteka.core.Side;
import org.igroteka.core.spi.View;
import org.igroteka.play.games.BySide;
import org.igroteka.play.games.Clocks;
import org.igroteka.play.games.ClosedOffer;
import org.igroteka.play.games.Entry;
import org.igroteka.play.games.Event;
import org.igroteka.play.games.GameStatus;
import org.igroteka.play.games.OfferKind;
import org.igroteka.play.games.Opponent;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.games.TimeControl;
import org.igroteka.play.positions.PositionReply;
import org.igroteka.play.positions.Result;
import org.jspecify.annotations.Nullable;

/**
 * A game as it stands, without its history. Anyone may see it: it has no secret, and no hash of one.
 *
 * @param version the number of events so far
 * @param index the number of actions so far
 * @param start the position string that the game began with, or null for the ruleset's own start
 * @param offersLeft how many more offers each side may make before the next action
 * @param closedOffer the last offer that was not granted, until its maker next acts or offers
 * @param rematch the id of the game that followed
 */
public record GameState(
        String id,
        int version,
        int index,
        Opponent opponent,
        GameStatus status,
        long createdAt,
        @Nullable String start,
        Lineup players,
        boolean rated,
        @Nullable String tournament,
        @Nullable Challenge challenge,
        @Nullable Clock clock,
        boolean canAbort,
        @Nullable Offer offer,
        BySide<Integer> offersLeft,
        @Nullable ClosedOffer closedOffer,
        @Nullable String rematch,
        String ruleset,
        @Nullable Side toAct,
        List<String> legal,
        @Nullable Result outcome,
        View view,
        List<String> repeating) {
    /** What each side has left at the time of day {@code now}. */
    public record Clock(
            int initialSeconds,
            int incrementSeconds,
            @Nullable Integer daysPerTurn,
            BySide<Long> millis,
            @Nullable Side running,
            long now) {
        static Clock of(Clocks clocks, long uptime, long now) {
            TimeControl control = clocks.control();
            BySide<Long> millis = BySide.of(side -> clocks.remaining(side, uptime));
            return new Clock(
                    control.initialSeconds(),
                    control.incrementSeconds(),
                    control.daysPerTurn(),
                    millis,
                    clocks.running(),
                    now);
        }
    }

    /** A challenge by name that has not been accepted. */
    public record Challenge(Player to, Event.DeclineChallenge.@Nullable Cause declined) {
        static @Nullable Challenge of(StoredGame game, Names names) {
            String challenged = game.setup().challenged();
            if (challenged == null || !game.hasEmptySeat()) {
                return null;
            }
            Event last = game.log().last().map(Entry::event).orElse(null);
            return new Challenge(
                    names.of(challenged, null), last instanceof Event.DeclineChallenge no ? no.cause() : null);
        }
    }

    /** An offer that awaits its answer. */
    public record Offer(OfferKind kind, Side by) {}

    /** The game at one moment, given as the uptime that clocks run on and as the time of day. */
    public static GameState of(StoredGame game, Names names, long uptime, long now) {
        PositionReply onBoard = game.line().describe();
        PositionReply position = game.ending() == null ? onBoard : onBoard.endedBy(game.ending());
        Event.Offer offer = game.offers().pending();
        return new GameState(
                game.id(),
                game.version(),
                game.record().size(),
                game.setup().opponent(),
                game.status(),
                game.createdAt(),
                game.setup().start(),
                Lineup.of(game.seats(), names),
                game.setup().rated(),
                game.setup().tournament(),
                Challenge.of(game, names),
                game.clocks() == null ? null : Clock.of(game.clocks(), uptime, now),
                game.canAbort(),
                offer == null ? null : new Offer(offer.kind(), offer.side()),
                game.offers().left(),
                game.offers().closed(),
                game.rematch(),
                position.ruleset(),
                position.toAct(),
                position.legal(),
                position.outcome(),
                position.view(),
                position.repeating());
    }
}
