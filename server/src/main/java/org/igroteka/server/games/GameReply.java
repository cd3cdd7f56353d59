package org.igroteka.server.games;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.igroteka.play.WireType;
import org.igroteka.play.games.view.GameState;
import org.jspecify.annotations.Nullable;

/** A game as the API gives it: with all its actions or, when a version was named, with the events since. */
@WireType
public record GameReply(
        @JsonUnwrapped GameState game,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<String> actions,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<LoggedEvent> events) {}
