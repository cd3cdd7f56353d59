package org.igroteka.browser.positions;

import java.util.List;
import org.igroteka.browser.bridge.Call;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.positions.PositionQuery;
import org.igroteka.play.positions.PositionReply;

/** The position at the end of a line of play. A lenient query may play on past a draw, as games from elsewhere do. */
public final class PositionCalls {
    private PositionCalls() {}

    public static List<Call<?, ?>> calls(Catalogue games) {
        return List.of(
                Call.of(
                        "position",
                        PositionQuery.class,
                        PositionReply.class,
                        query -> PositionReply.of(query.play(games), games)),
                Call.of(
                        "lenientPosition",
                        PositionQuery.class,
                        PositionReply.class,
                        query -> PositionReply.of(query.playLeniently(games), games)));
    }
}
