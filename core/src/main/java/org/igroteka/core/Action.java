package org.igroteka.core;

/**
 * One step of play. A turn is one or more of these.
 *
 * @param notation the canonical spelling in the position that offered it: {@code wA1 bQ-}, {@code Ga1-a2}, {@code e2e4}
 */
public record Action(String notation) {
    @Override
    public String toString() {
        return notation;
    }
}
