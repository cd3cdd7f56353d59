package org.igroteka.core.engine;

/** Follows a search, and may end it. Both methods are called on the thread that is searching. */
public interface SearchListener {
    /** Called after each completed depth. */
    default void onProgress(Analysis soFar) {}

    /** Polled about every millisecond. */
    default boolean shouldStop() {
        return false;
    }
}
