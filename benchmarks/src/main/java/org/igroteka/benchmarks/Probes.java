package org.igroteka.benchmarks;

import java.util.SplittableRandom;
import org.igroteka.search.HashTable;
import org.openjdk.jmh.annotations.Benchmark;

/** What a new node does to the hash table: a probe that misses, then a store. */
public class Probes extends Measured {
    private static final int HASH_MIB = 64;

    private final HashTable table = new HashTable(HASH_MIB);
    private final SplittableRandom keys = new SplittableRandom(1);

    @Benchmark
    public long probeAndStore() {
        long key = keys.nextLong();
        long entry = table.probe(key);
        table.store(key, 1, 0, 0, 1, HashTable.LOWER, 0);
        return entry;
    }
}
