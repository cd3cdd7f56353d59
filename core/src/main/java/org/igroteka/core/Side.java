package org.igroteka.core;

/** One of the two players. The first is White, the giants or the warm side. */
public enum Side {
    FIRST,
    SECOND;

    public Side opponent() {
        return this == FIRST ? SECOND : FIRST;
    }

    /** {@code first} or {@code second}, as the command line and the HTTP API spell it. */
    public String id() {
        return this == FIRST ? "first" : "second";
    }
}
