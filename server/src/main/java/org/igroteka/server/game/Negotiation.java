package org.igroteka.server.game;

import java.util.Optional;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Outcome;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.base.Secrets;
import org.jspecify.annotations.Nullable;

/** Draws, take-backs and rematches. With no friend to ask, an offer takes effect at once. */
public final class Negotiation {
    private static final int MAX_OFFERS_BETWEEN_ACTIONS = 3;
    /** Only offers and take-backs could make a log grow for ever. */
    private static final int MAX_VERSION = 4 * GameRecord.MAX_ACTIONS;

    private Negotiation() {}

    /** What a player does about an offer. Declining one's own withdraws it. */
    public enum Step {
        MAKE,
        ACCEPT,
        DECLINE
    }

    /** A request about an offer which, if it says so, holds at one version only. */
    public record Wish(
            Offers.Kind kind, Step step, @Nullable Integer version) {}

    public static Optional<Event> take(StoredGame game, Credentials caller, Wish wish) {
        Offers.Kind kind = wish.kind();
        Step step = wish.step();
        Side side = game.requireSide(caller);
        if (kind == Offers.Kind.REMATCH && step == Step.MAKE && game.rematch() != null) {
            return Optional.empty();
        }
        requireSeason(game, kind);
        Referee.requireVersion(game, wish.version());
        Event.Offer pending = game.offers().pending();
        if (step == Step.MAKE) {
            return make(game, new Event.Offer(side, kind), pending);
        }
        if (pending == null || pending.kind() != kind || (step == Step.ACCEPT && pending.side() == side)) {
            throw Refusal.NO_OFFER.because("there is no such offer to answer");
        }
        return Optional.of(step == Step.ACCEPT ? grant(game, pending) : new Event.Decline(side, kind));
    }

    private static void requireSeason(StoredGame game, Offers.Kind kind) {
        boolean reopens = kind == Offers.Kind.TAKE_BACK
                && game.setup().opponent() != Opponent.FRIEND
                && game.ending() == null
                && game.rematch() == null;
        if (kind == Offers.Kind.REMATCH) {
            Referee.requireBothPlayers(game);
            if (game.status() != StoredGame.Status.OVER) {
                throw Refusal.GAME_LIVE.because("the game is not over yet");
            }
        } else if (!reopens) {
            Referee.requirePlaying(game);
        }
    }

    private static Optional<Event> make(StoredGame game, Event.Offer offer, Event.@Nullable Offer pending) {
        if (offer.equals(pending)) {
            return Optional.empty();
        }
        if (pending != null) {
            // Two who both want a draw or a rematch agree. Two who ask for a take-back want different things.
            if (pending.kind() != offer.kind() || offer.kind() == Offers.Kind.TAKE_BACK) {
                throw Refusal.OFFER_PENDING.because("another offer awaits its answer");
            }
            return Optional.of(grant(game, pending));
        }
        if (game.offers().made().get(offer.side()) >= MAX_OFFERS_BETWEEN_ACTIONS || game.version() >= MAX_VERSION) {
            throw Refusal.TOO_MANY_OFFERS.because("you have made too many offers");
        }
        Opponent opponent = game.setup().opponent();
        if (opponent == Opponent.COMPUTER && offer.kind() == Offers.Kind.DRAW) {
            throw Refusal.COMPUTER_PLAYS_ON.because("the computer does not agree to draws");
        }
        // Even for a friend, this refuses now what could not be granted later.
        Event granted = grant(game, offer);
        return Optional.of(opponent == Opponent.FRIEND ? offer : granted);
    }

    private static Event grant(StoredGame game, Event.Offer offer) {
        return switch (offer.kind()) {
            case DRAW -> Referee.end(new Outcome.Draw(Reason.AGREEMENT));
            case TAKE_BACK -> new Event.TakeBack(lastTurnStart(game, offer.side()));
            case REMATCH -> new Event.Rematch(Secrets.newId());
        };
    }

    private static int lastTurnStart(StoredGame game, Side asker) {
        GameRecord record = game.record();
        while (record.size() > 0) {
            record = record.undoTurn();
            if (game.setup().opponent() == Opponent.SELF || record.position().toAct() == asker) {
                return record.size();
            }
        }
        throw Refusal.NOTHING_TO_TAKE_BACK.because("you have not moved yet");
    }
}
