package org.igroteka.server.game;

import org.jspecify.annotations.Nullable;

/**
 * What the players are asking of each other.
 *
 * @param pending the one offer that awaits an answer
 * @param made how many offers each side has made since the last action
 */
public record Offers(Event.@Nullable Offer pending, BySide<Integer> made) {
    static final Offers NONE = new Offers(null, BySide.of(side -> 0));

    /** What can be asked for. */
    public enum Kind {
        DRAW,
        TAKE_BACK,
        REMATCH
    }

    Offers after(Event event, boolean over) {
        if (event instanceof Event.Offer offer) {
            return new Offers(offer, made.with(offer.side(), made.get(offer.side()) + 1));
        }
        if (event instanceof Event.Decline) {
            return new Offers(null, made);
        }
        // One may offer a draw and then move. The other side's move declines it.
        boolean stands = !over
                && pending != null
                && pending.kind() == Kind.DRAW
                && event instanceof Event.Act act
                && act.side() == pending.side();
        return stands ? new Offers(pending, NONE.made) : NONE;
    }
}
