package org.igroteka.server.game;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import org.igroteka.core.Side;
import org.jspecify.annotations.Nullable;

/** One thing that happened in a game. Its JSON is stored for good, so a name here never changes. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Event.Join.class, name = "join"),
    @JsonSubTypes.Type(value = Event.Act.class, name = "action"),
    @JsonSubTypes.Type(value = Event.TakeBack.class, name = "take-back"),
    @JsonSubTypes.Type(value = Event.Offer.class, name = "offer"),
    @JsonSubTypes.Type(value = Event.Decline.class, name = "decline"),
    @JsonSubTypes.Type(value = Event.End.class, name = "end"),
    @JsonSubTypes.Type(value = Event.Rematch.class, name = "rematch"),
})
public sealed interface Event {
    /** This event as anyone may see it. */
    default Event withoutSecrets() {
        return this;
    }

    /** The second player took the seat. */
    record Join(
            Side side,
            @Nullable String name,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Holder holder) implements Event {
        @Override
        public Event withoutSecrets() {
            return new Join(side, name, null);
        }
    }

    /** One action, or several of one turn joined by commas, after {@code index} earlier ones. */
    record Act(Side side, int index, String action) implements Event {}

    /** Only the first {@code index} actions remain. */
    record TakeBack(int index) implements Event {}

    /** One side asked the other for something. */
    record Offer(Side side, Offers.Kind kind) implements Event {}

    /** An offer was declined, or withdrawn by the side that made it. */
    record Decline(Side side, Offers.Kind kind) implements Event {}

    /** An end that the actions do not show. */
    record End(Result outcome) implements Event {}

    /** The players went on to the game with this id. */
    record Rematch(String rematch) implements Event {}
}
