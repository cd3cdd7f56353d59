package org.igroteka.server.computer;

/**
 * How many engine threads a heap has room for, and how large their hash tables are.
 *
 * @param middleThreads for levels 4 to 7. With room for none, they share the one thread of the weakest levels.
 */
public record EngineSizes(int middleThreads, int topThreads, int hashMiB, int topHashMiB) {
    /** No level below the top visits more positions than this holds, and the table is cleared before each turn. */
    private static final int AMPLE_HASH_MIB = 4;

    private static final int AMPLE_TOP_HASH_MIB = 32;
    /** What an engine takes besides its table, on average over the games. A test holds them to it. */
    private static final int SEARCHER_MIB = 5;

    private static final int HEAP_SHARE = 4;

    /** Fits each thread's engines, one for each game, into a quarter of the heap: by smaller tables, then fewer threads. */
    public static EngineSizes fit(long heapBytes, int threadsWanted, int games) {
        long perGame = (heapBytes >> 20) / HEAP_SHARE / games;
        long room = Math.max(1, perGame / (SEARCHER_MIB + 1) - 1);
        int middle = (int) Math.min(room / 2, threadsWanted);
        int top = within(room - middle, threadsWanted);
        int engines = 1 + middle + top;
        long forTables = perGame - (long) engines * SEARCHER_MIB;
        int hash = within(forTables / engines, AMPLE_HASH_MIB);
        long forTop = forTables - (long) (1 + middle) * hash;
        return new EngineSizes(middle, top, hash, within(forTop / top, AMPLE_TOP_HASH_MIB));
    }

    private static int within(long value, int most) {
        return (int) Math.max(1, Math.min(most, value));
    }
}
