package org.igroteka.server.live;

/** Someone who follows a game. Neither method may block. */
public interface Watcher {
    void send(String json);

    /** The game has been deleted. */
    void gone();
}
