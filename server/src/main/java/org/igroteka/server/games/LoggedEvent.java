package org.igroteka.server.games;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import org.igroteka.play.games.Entry;
import org.igroteka.play.games.Event;
import org.igroteka.server.base.Json;

/** An event as anyone may see it, with its place in the log. */
public record LoggedEvent(String type, @JsonUnwrapped Event event, int version, long at) {
    public static LoggedEvent of(Entry entry) {
        return new LoggedEvent(Json.typeOf(entry.event()), entry.event().withoutSecrets(), entry.version(), entry.at());
    }
}
