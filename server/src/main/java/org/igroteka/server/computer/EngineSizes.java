package org.igroteka.server.computer;

/**
 * How many engine threads a heap has room for, and how large each of their hash tables is.
 *
 * @param threads besides the one for quick searches
 */
public record EngineSizes(int threads, int hashMiB) {
    /** No level visits more positions than this holds, and the table is cleared before each turn. */
    private static final int AMPLE_HASH_MIB = 4;
    /** What an engine takes besides its table, on average over the games. A test holds them to it. */
    private static final int SEARCHER_MIB = 5;

    private static final int HEAP_SHARE = 4;

    /** Fits each thread's engines, one for each game, into a quarter of the heap: by smaller tables, then fewer threads. */
    public static EngineSizes fit(long heapBytes, int threadsWanted, int games) {
        long perGame = (heapBytes >> 20) / HEAP_SHARE / games;
        int threads = (int) Math.max(1, Math.min(threadsWanted, perGame / (SEARCHER_MIB + 1) - 1));
        long perEngine = perGame / (threads + 1);
        return new EngineSizes(threads, (int) Math.max(1, Math.min(AMPLE_HASH_MIB, perEngine - SEARCHER_MIB)));
    }
}
