package org.igroteka.play.tournaments;

import org.igroteka.core.InputException;

/** A request that the tournament, as it stands, does not allow. */
public final class TournamentException extends InputException {
    private static final long serialVersionUID = 1L;

    private final TournamentError error;

    TournamentException(TournamentError error, String detail) {
        super(error, detail);
        this.error = error;
    }

    public TournamentError error() {
        return error;
    }
}
