package org.igroteka.protocols;

import org.igroteka.core.Side;

/** The few words in which UGI differs from UCI. */
public enum UciDialect {
    UCI("uci", "w", "b"),
    UGI("ugi", "p1", "p2");

    private final String greeting;
    private final String first;
    private final String second;

    UciDialect(String greeting, String first, String second) {
        this.greeting = greeting;
        this.first = first;
        this.second = second;
    }

    public String greeting() {
        return greeting;
    }

    public String greetingEnd() {
        return greeting + "ok";
    }

    public String newGame() {
        return greeting + "newgame";
    }

    public String time(Side side) {
        return player(side) + "time";
    }

    public String increment(Side side) {
        return player(side) + "inc";
    }

    private String player(Side side) {
        return side == Side.FIRST ? first : second;
    }
}
