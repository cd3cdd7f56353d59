package org.igroteka.server.analysis;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.igroteka.core.CommonError;
import org.igroteka.core.InputException;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.analysis.Heading;
import org.igroteka.play.analysis.RecordImport;
import org.igroteka.server.base.RateLimiter;
import org.igroteka.server.base.Refusal;

/** Checks every move of an analysis that is to be saved, and bounds the work that a client can cause by that. */
final class RecordCheck {
    static final int MAX_BYTES = 2 * 1024 * 1024;

    /** Player keys cost nothing, so it is an address that is limited. A class's edits fit in this. */
    private static final int BYTES_PER_MINUTE = 4 * 1024 * 1024;

    private static final int MINUTES_SAVED = 5;
    private static final int LARGE_BYTES = 16 * 1024;

    private final RecordImport records;
    private final RateLimiter received = new RateLimiter(BYTES_PER_MINUTE, Duration.ofMinutes(1), MINUTES_SAVED);

    /** A large record may take a second to check, so they get one core between them. */
    private final Semaphore large = new Semaphore(1);

    RecordCheck(Catalogue catalogue) {
        this.records = new RecordImport(catalogue);
    }

    /** The heading of a sound record. */
    Heading check(String client, AnalysisStore.Change change) {
        int size = change.size();
        received.take(client, Refusal.RATE_LIMITED, "you are saving too much");
        received.charge(client, size);
        if (size > MAX_BYTES) {
            throw new InputException(CommonError.RECORD_TOO_LARGE, "an analysis may take up 2 MB at most");
        }
        // PostgreSQL cannot store it, and our own PGN escapes it.
        if (change.pgn().indexOf('\0') >= 0) {
            throw new InputException(CommonError.BAD_RECORD, "a record may not hold the character U+0000");
        }
        int permits = size > LARGE_BYTES ? 1 : 0;
        if (!large.tryAcquire(permits)) {
            throw Refusal.RATE_LIMITED.because("another large analysis is being saved", Duration.ofSeconds(1));
        }
        try {
            return Heading.of(records.readOne(change.pgn()));
        } finally {
            large.release(permits);
        }
    }
}
