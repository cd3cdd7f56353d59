package org.igroteka.server.chat;

import java.util.List;
import org.igroteka.core.Side;
import org.igroteka.play.WireType;

/**
 * A game's chat, as one of its players sees it.
 *
 * @param lines without the opponent's, while they are muted or blocked
 * @param blocked whether this player has blocked the opponent
 */
@WireType
public record Chat(List<Line> lines, boolean muted, boolean blocked) {
    /** One line, numbered within its game. */
    public record Line(int number, Side side, String text, long at) {}
}
