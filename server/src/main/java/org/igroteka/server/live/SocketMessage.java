package org.igroteka.server.live;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import org.igroteka.play.WireType;
import org.igroteka.play.games.BySide;
import org.igroteka.server.games.GameReply;

/** What a game's socket is sent, besides each {@link EventMessage}. */
@WireType
public sealed interface SocketMessage {
    /** The first message. */
    record Game(@JsonUnwrapped GameReply game) implements SocketMessage {}

    /** Which players have the game open. */
    record Presence(int version, BySide<Boolean> present) implements SocketMessage {}

    /** The chat has changed. It is read by a request, which checks again who may see what. */
    record Chat(int version) implements SocketMessage {}

    /** The answer to a ping. */
    record Pong(int version) implements SocketMessage {}
}
