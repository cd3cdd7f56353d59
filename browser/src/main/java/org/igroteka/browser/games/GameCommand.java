package org.igroteka.browser.games;

import org.igroteka.play.games.OfferKind;
import org.igroteka.play.games.commands.OfferRequest;
import org.jspecify.annotations.Nullable;

/** What can be done to a game on the device. */
public sealed interface GameCommand {
    /** A person plays after {@code index} actions and, if it says so, at one version only. */
    record Action(int index, String action, @Nullable Integer version) implements GameCommand {}

    /** The computer plays the turn that it found at this version. */
    record ComputerAction(String action, int version) implements GameCommand {}

    /** A person makes or answers an offer. */
    record Offer(
            OfferKind kind,
            OfferRequest.Step step,
            @Nullable Integer version) implements GameCommand {}

    /** The person resigns; at one screen, the one who is to move. */
    record Resign() implements GameCommand {}

    /** The game is called off before it has got going. */
    record Abort() implements GameCommand {}
}
