package org.igroteka.search;

import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;

/** The SplitMix64 generator. It gives the numbers of {@code SplittableRandom}, which a browser's class library lacks. */
public final class SplitMix implements RandomGenerator {
    private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

    private long state;

    public SplitMix(long seed) {
        state = seed;
    }

    /** A seed for a search that was given none. */
    public static long freshSeed() {
        return ThreadLocalRandom.current().nextLong();
    }

    @Override
    public long nextLong() {
        state += GOLDEN_GAMMA;
        long mixed = (state ^ (state >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }

    @Override
    public double nextDouble() {
        return (nextLong() >>> 11) * 0x1.0p-53;
    }
}
