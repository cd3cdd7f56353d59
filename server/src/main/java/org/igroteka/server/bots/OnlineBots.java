package org.igroteka.server.bots;

import java.util.List;
import org.igroteka.play.WireType;

/** The bots that can be challenged now, by name. */
@WireType
public record OnlineBots(List<Bot> bots) {
    /** A bot, with the ids of the games that it plays. */
    public record Bot(String name, List<String> games) {}
}
