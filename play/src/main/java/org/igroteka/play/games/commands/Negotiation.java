package org.igroteka.play.games.commands;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Outcome;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.igroteka.play.games.Event;
import org.igroteka.play.games.GameError;
import org.igroteka.play.games.GameStatus;
import org.igroteka.play.games.OfferKind;
import org.igroteka.play.games.Opponent;
import org.igroteka.play.games.StoredGame;
import org.jspecify.annotations.Nullable;

/** Draws, take-backs and rematches. With no friend to ask, an offer takes effect at once. */
public final class Negotiation {

    /** Only offers and take-backs could make a log grow for ever. */
    private static final int MAX_VERSION = 4 * GameRecord.MAX_ACTIONS;

    private Negotiation() {}

    /**
     * Decides what a request from the holder of these seats adds to the log.
     *
     * @param newId gives the id of a rematch
     */
    public static Optional<Event> decide(
            StoredGame game, List<Side> mine, OfferRequest request, Supplier<String> newId) {
        OfferKind kind = request.kind();
        OfferRequest.Step step = request.step();
        Side side = game.actingSide(mine);
        if (kind == OfferKind.REMATCH && step == OfferRequest.Step.MAKE && game.rematch() != null) {
            return Optional.empty();
        }
        requireAllowedNow(game, kind);
        Referee.requireVersion(game, request.version());
        Event.Offer pending = game.offers().pending();
        if (step == OfferRequest.Step.MAKE) {
            return make(game, new Event.Offer(side, kind), pending, newId);
        }
        if (pending == null || pending.kind() != kind || (step == OfferRequest.Step.ACCEPT && pending.side() == side)) {
            throw GameError.NO_OFFER.because("there is no such offer to answer");
        }
        return Optional.of(
                step == OfferRequest.Step.ACCEPT ? grant(game, pending, newId) : new Event.Decline(side, kind));
    }

    private static void requireAllowedNow(StoredGame game, OfferKind kind) {
        if (kind == OfferKind.TAKE_BACK && (game.setup().rated() || game.setup().tournament() != null)) {
            throw GameError.NO_TAKE_BACKS.because("moves cannot be taken back in a rated game or in a tournament");
        }
        boolean reopens = kind == OfferKind.TAKE_BACK
                && game.setup().opponent() != Opponent.FRIEND
                && game.ending() == null
                && game.rematch() == null;
        if (kind == OfferKind.REMATCH) {
            Referee.requireBothPlayers(game);
            if (game.status() != GameStatus.OVER) {
                throw GameError.GAME_LIVE.because("the game is not over yet");
            }
        } else if (!reopens) {
            Referee.requirePlaying(game);
        }
    }

    private static Optional<Event> make(
            StoredGame game, Event.Offer offer, Event.@Nullable Offer pending, Supplier<String> newId) {
        if (offer.equals(pending)) {
            return Optional.empty();
        }
        if (pending != null) {
            // Two who both want a draw or a rematch agree. Two who ask for a take-back want different things.
            if (pending.kind() != offer.kind() || offer.kind() == OfferKind.TAKE_BACK) {
                throw GameError.OFFER_PENDING.because("another offer awaits its answer");
            }
            return Optional.of(grant(game, pending, newId));
        }
        if (game.offers().left().get(offer.side()) <= 0 || game.version() >= MAX_VERSION) {
            throw GameError.TOO_MANY_OFFERS.because(
                    offer.kind() == OfferKind.REMATCH
                            ? "you have offered a rematch too often; only the other player can offer one now"
                            : "you have made too many offers; play on");
        }
        Opponent opponent = game.setup().opponent();
        if (opponent == Opponent.COMPUTER && offer.kind() == OfferKind.DRAW) {
            throw GameError.COMPUTER_PLAYS_ON.because("the computer does not agree to draws");
        }
        // Even for a friend, this refuses now what could not be granted later.
        Event granted = grant(game, offer, newId);
        return Optional.of(opponent == Opponent.FRIEND ? offer : granted);
    }

    private static Event grant(StoredGame game, Event.Offer offer, Supplier<String> newId) {
        return switch (offer.kind()) {
            case DRAW -> Referee.end(new Outcome.Draw(Reason.AGREEMENT));
            case TAKE_BACK -> new Event.TakeBack(lastTurnStart(game, offer.side()));
            case REMATCH -> new Event.Rematch(newId.get());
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
        throw GameError.NOTHING_TO_TAKE_BACK.because("you have not moved yet");
    }
}
