package org.igroteka.play.games;

import org.igroteka.core.Side;
import org.igroteka.play.positions.Result;
import org.jspecify.annotations.Nullable;

/** One thing that happened in a game. Its JSON is stored for good, so a name here never changes. */
public sealed interface Event {
    /** This event as anyone may see it. */
    default Event withoutSecrets() {
        return this;
    }

    /** The second player took the seat. */
    record Join(Side side, @Nullable String name, @Nullable Holder holder) implements Event {
        @Override
        public Event withoutSecrets() {
            return new Join(side, name, null);
        }
    }

    /** One action, or several of one turn joined by commas, after {@code index} earlier ones. */
    record Action(Side side, int index, String action) implements Event {}

    /** Only the first {@code index} actions remain. */
    record TakeBack(int index) implements Event {}

    /** One side asked the other for something. */
    record Offer(Side side, OfferKind kind) implements Event {}

    /** An offer was declined, or withdrawn by the side that made it. */
    record Decline(Side side, OfferKind kind) implements Event {}

    /** The account that was challenged said no, which calls the game off. */
    record DeclineChallenge(Cause cause) implements Event {
        /** What did not suit. A bot names the term that it cannot play by. */
        public enum Cause {
            UNSTATED,
            RULESET,
            CLOCK,
            POSITION,
            RATED,
            BUSY
        }
    }

    /** An end that the actions do not show. */
    record End(Result outcome) implements Event {}

    /** The players went on to the game with this id. */
    record Rematch(String rematch) implements Event {}
}
