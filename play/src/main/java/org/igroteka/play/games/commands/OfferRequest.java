package org.igroteka.play.games.commands;

import org.igroteka.play.WireType;
import org.igroteka.play.games.OfferKind;
import org.jspecify.annotations.Nullable;

/** A request about an offer which, if it says so, holds at one version only. */
@WireType
public record OfferRequest(
        OfferKind kind, Step step, @Nullable Integer version) {
    /** What a player does about an offer. Declining one's own withdraws it. */
    public enum Step {
        MAKE,
        ACCEPT,
        DECLINE
    }
}
