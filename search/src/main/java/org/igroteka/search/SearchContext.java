package org.igroteka.search;

import java.util.Arrays;
import java.util.function.BooleanSupplier;

/** What one thread's {@link Searcher} shares with the driver: the node count, the stop flag and the principal variation. */
public final class SearchContext {
    private static final int POLL_MASK = 127;
    /** Until this many nodes the clock is read every few, because code that the JVM has yet to compile is very slow. */
    private static final int EARLY_NODES = 4_096;

    private static final int EARLY_MASK = 3;

    private static final int ROW = Scores.MAX_PLY + 2;

    private final HashTable table;
    private final Claims claims;
    private final long[] lines = new long[ROW * ROW];
    private final int[] lineLengths = new int[ROW];
    private BooleanSupplier mustStop = () -> false;
    private BooleanSupplier isLate = () -> false;
    private int mask = POLL_MASK;
    private long nodes;
    private volatile long publishedNodes;
    private boolean stopped;

    SearchContext(HashTable table, Claims claims) {
        this.table = table;
        this.claims = claims;
    }

    public Claims claims() {
        return claims;
    }

    public HashTable table() {
        return table;
    }

    /** Counts a node, and says whether to unwind without storing anything. */
    public boolean visit() {
        if ((++nodes & mask) == 0) {
            checkLimits();
        }
        return stopped;
    }

    private void checkLimits() {
        if ((nodes & POLL_MASK) == 0) {
            mask = nodes < EARLY_NODES ? EARLY_MASK : POLL_MASK;
            poll();
        } else {
            stopped = stopped || isLate.getAsBoolean();
        }
    }

    public boolean stopped() {
        return stopped;
    }

    /** Empties the best line from a ply, as a node does on entry. */
    public void clearLine(int ply) {
        lineLengths[ply] = 0;
    }

    /** Makes the best line from a ply this turn, followed by the best line from the next ply. */
    public void extendLine(int ply, long turn) {
        lines[ply * ROW] = turn;
        System.arraycopy(lines, (ply + 1) * ROW, lines, ply * ROW + 1, lineLengths[ply + 1]);
        lineLengths[ply] = lineLengths[ply + 1] + 1;
    }

    long[] rootLine() {
        return Arrays.copyOf(lines, lineLengths[0]);
    }

    /**
     * Starts a search.
     *
     * @param mustStop checks every limit, at each poll
     * @param isLate checks only the clock, which is cheap enough to do between polls early in a search
     */
    void begin(BooleanSupplier mustStop, BooleanSupplier isLate) {
        this.mustStop = mustStop;
        this.isLate = isLate;
        mask = POLL_MASK;
        nodes = 0;
        publishedNodes = 0;
        stopped = false;
    }

    void poll() {
        publishedNodes = nodes;
        stopped = stopped || mustStop.getAsBoolean();
    }

    /** The count at the last poll, for any thread to read. */
    long publishedNodes() {
        return publishedNodes;
    }

    long nodes() {
        return nodes;
    }
}
