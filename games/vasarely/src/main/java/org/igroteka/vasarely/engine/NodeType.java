package org.igroteka.vasarely.engine;

/** Knuth's node types: on the principal variation, expected to fail high, and expected to fail low. */
enum NodeType {
    PV,
    CUT,
    ALL;

    /** The type of a child that is searched with a null window. */
    NodeType ofChild() {
        return this == CUT ? ALL : CUT;
    }
}
