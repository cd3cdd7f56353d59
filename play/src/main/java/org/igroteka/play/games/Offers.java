package org.igroteka.play.games;

import org.igroteka.core.Side;
import org.jspecify.annotations.Nullable;

/**
 * What the players are asking of each other.
 *
 * @param pending the one offer that awaits an answer
 * @param left how many more offers each side may make before the next action
 * @param closed the last offer that was not granted, kept until its maker next acts or offers
 */
public record Offers(
        Event.@Nullable Offer pending,
        BySide<Integer> left,
        @Nullable ClosedOffer closed) {
    private static final int MAX_BETWEEN_ACTIONS = 3;

    static final Offers NONE = new Offers(null, BySide.of(side -> MAX_BETWEEN_ACTIONS), null);

    Offers after(Event event, boolean over) {
        if (event instanceof Event.Offer offer) {
            return new Offers(offer, left.with(offer.side(), left.get(offer.side()) - 1), stillToTell(offer.side()));
        }
        if (event instanceof Event.Decline decline && pending != null) {
            ClosedOffer.Fate fate =
                    decline.side() == pending.side() ? ClosedOffer.Fate.WITHDRAWN : ClosedOffer.Fate.DECLINED;
            return new Offers(null, left, new ClosedOffer(pending.kind(), pending.side(), fate));
        }
        if (over || !(event instanceof Event.Action action)) {
            return NONE;
        }
        // One may offer a draw and then move. Any other offer lapses with an action.
        if (pending == null || (pending.kind() == OfferKind.DRAW && pending.side() == action.side())) {
            return new Offers(pending, NONE.left, stillToTell(action.side()));
        }
        return new Offers(null, NONE.left, new ClosedOffer(pending.kind(), pending.side(), ClosedOffer.Fate.LAPSED));
    }

    /** The closed offer, unless it is this side's, who by doing something has shown that they saw it. */
    private @Nullable ClosedOffer stillToTell(Side active) {
        return closed == null || closed.by() == active ? null : closed;
    }
}
