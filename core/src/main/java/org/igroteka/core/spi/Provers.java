package org.igroteka.core.spi;

/** Makes a game's provers. */
@FunctionalInterface
public interface Provers {
    /** A new prover, for one thread, that gives up when one question takes more than this many nodes. */
    Prover create(long nodeBudget);
}
