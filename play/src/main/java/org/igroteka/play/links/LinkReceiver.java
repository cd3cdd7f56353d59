package org.igroteka.play.links;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.igroteka.core.InputException;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.games.ClosedOffer;
import org.igroteka.play.games.Entry;
import org.igroteka.play.games.Event;
import org.igroteka.play.games.GameStatus;
import org.igroteka.play.games.Holder;
import org.igroteka.play.games.NewGame;
import org.igroteka.play.games.OfferKind;
import org.igroteka.play.games.Opponent;
import org.igroteka.play.games.Setup;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.games.commands.Negotiation;
import org.igroteka.play.games.commands.OfferRequest;
import org.igroteka.play.games.commands.Referee;
import org.igroteka.play.positions.Result;
import org.jspecify.annotations.Nullable;

/** Checks a link against the receiver's own copy of the game, and adds to that copy only what the sender may do. */
public final class LinkReceiver {
    private static final Pattern ID = Pattern.compile("[A-Za-z0-9_-]{8,64}");
    private static final Result AGREED = new Result(null, Reason.AGREEMENT.code());

    private final GameLink link;
    private final long now;
    private final Catalogue catalogue;

    /** The receiver's copy, with whatever the link added to it. */
    public record Received(StoredGame game, Arrival arrival) {}

    public LinkReceiver(GameLink link, long now, Catalogue catalogue) {
        this.link = link;
        this.now = now;
        this.catalogue = catalogue;
    }

    /** Makes the receiver's copy of a game that is new to this device. Only the rules can be checked. */
    public Received begin(@Nullable String receiverName) {
        if (!ID.matcher(link.id()).matches()) {
            throw LinkError.LINK_NOT_A_GAME.because("the game's id is malformed");
        }
        Setup setup = new NewGame(
                        link.ruleset(),
                        Opponent.FRIEND,
                        null,
                        null,
                        null,
                        link.start(),
                        receiverName,
                        null,
                        null,
                        null,
                        null)
                .toSetup(catalogue, link.sender().opponent(), Holder.DEVICE, null);
        StoredGame game = seatSender(StoredGame.begin(link.id(), setup, now, catalogue));
        for (int turn = 0; turn < link.turns().size(); turn++) {
            game = play(game, turn);
        }
        Result ending = link.ending();
        if (ending == null) {
            return new Received(offerDraw(game), Arrival.FIRST);
        }
        boolean resigned = ending.winner() != null && ending.reason().equals(Reason.RESIGNATION.code());
        if (game.status() == GameStatus.OVER || !(resigned || ending.equals(AGREED))) {
            throw LinkError.LINK_NOT_A_GAME.because("the game cannot have ended as the link says");
        }
        return new Received(append(game, new Event.End(ending)), Arrival.FIRST);
    }

    /** Continues the receiver's copy. */
    public Received update(StoredGame copy) {
        Setup setup = copy.setup();
        if (setup.opponent() != Opponent.FRIEND
                || !setup.ruleset().equals(link.ruleset())
                || !Objects.equals(setup.start(), link.start())) {
            throw LinkError.LINK_REWRITES_MOVES.because("the link has other rules or another start");
        }
        if (link.sender() == GameLink.owner(copy)) {
            return new Received(copy, Arrival.OWN);
        }
        List<String> known = GameLink.turnsOf(copy);
        requireSameStart(known);
        StoredGame game = copy.status() == GameStatus.OVER ? copy : addNews(copy, known.size());
        return new Received(game, game.version() > copy.version() ? Arrival.REPLY : Arrival.OLD);
    }

    private void requireSameStart(List<String> known) {
        for (int turn = 0; turn < Math.min(known.size(), link.turns().size()); turn++) {
            if (!known.get(turn).equals(link.turns().get(turn))) {
                throw LinkError.LINK_REWRITES_MOVES.because(describe(turn) + " was " + known.get(turn));
            }
        }
    }

    private StoredGame addNews(StoredGame copy, int knownTurns) {
        int turns = link.turns().size();
        StoredGame game = turns > knownTurns ? seatSender(copy) : copy;
        for (int turn = knownTurns; turn < turns; turn++) {
            if (game.status() != GameStatus.OVER && game.mover() != link.sender()) {
                throw LinkError.LINK_PLAYS_YOUR_TURN.because(describe(turn) + " is not the sender's to play");
            }
            game = play(game, turn);
        }
        // An ending holds even if it crossed the receiver's next move on its way. An offer has lapsed by then.
        Result ending = link.ending();
        if (ending != null) {
            return end(game, ending);
        }
        return turns < knownTurns ? game : offerDraw(game);
    }

    /** The sender may have given a name since the last link, or changed it. */
    private StoredGame seatSender(StoredGame game) {
        StoredGame unseated = StoredGame.begin(game.origin(), catalogue);
        Event join = Referee.join(unseated, Holder.DEVICE, link.name()).orElseThrow();
        StoredGame seated = append(game, join);
        return seated.seats().equals(game.seats()) ? game : seated;
    }

    private StoredGame play(StoredGame game, int turn) {
        StoredGame next;
        try {
            next = append(game, Referee.act(game.record(), link.turns().get(turn)));
        } catch (InputException e) {
            throw LinkError.LINK_ILLEGAL_MOVE.because(describe(turn) + " is illegal: " + e.getMessage());
        }
        if (next.status() != GameStatus.OVER && !next.record().position().isTurnStart()) {
            throw LinkError.LINK_ILLEGAL_MOVE.because(describe(turn) + " breaks off before it is complete");
        }
        return next;
    }

    private StoredGame end(StoredGame game, Result ending) {
        Side receiver = link.sender().opponent();
        boolean offered =
                new Event.Offer(receiver, OfferKind.DRAW).equals(game.offers().pending());
        boolean allowed =
                ending.equals(new Result(receiver, Reason.RESIGNATION.code())) || (offered && ending.equals(AGREED));
        if (!allowed || game.status() == GameStatus.OVER) {
            throw LinkError.LINK_PLAYS_YOUR_TURN.because("the link ends the game in a way that the sender may not");
        }
        return append(game, new Event.End(ending));
    }

    private StoredGame offerDraw(StoredGame game) {
        ClosedOffer declined = new ClosedOffer(OfferKind.DRAW, link.sender(), ClosedOffer.Fate.DECLINED);
        if (!link.offersDraw()
                || game.status() == GameStatus.OVER
                || declined.equals(game.offers().closed())) {
            return game;
        }
        OfferRequest offer = new OfferRequest(OfferKind.DRAW, OfferRequest.Step.MAKE, null);
        Optional<Event> event = Negotiation.decide(game, List.of(link.sender()), offer, game::id);
        return event.map(made -> append(game, made)).orElse(game);
    }

    private StoredGame append(StoredGame game, Event event) {
        return game.apply(new Entry(game.version() + 1, now, 0, event));
    }

    private String describe(int turn) {
        String text = link.turns().get(turn);
        return "turn " + (turn + 1) + " (" + text.substring(0, Math.min(text.length(), 60)) + ")";
    }
}
