package org.igroteka.browser.games;

import java.util.List;
import org.igroteka.browser.bridge.Call;
import org.igroteka.browser.bridge.Engines;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Mark;
import org.igroteka.play.games.commands.Hint;
import org.igroteka.play.positions.PositionQuery;

/** Hints, and the display of threats. */
public final class HelpCalls {
    /** What a beginner might overlook in a position. */
    public record Aids(List<Mark> marks) {}

    private HelpCalls() {}

    public static List<Call<?, ?>> calls(Catalogue catalogue, Engines engines) {
        return List.of(
                Call.of("aids", PositionQuery.class, Aids.class, query -> {
                    Position position = query.play(catalogue).position();
                    return new Aids(catalogue.presenter(position.game()).aids(position));
                }),
                Call.searching("hint", PositionQuery.class, Hint.class, query -> {
                    GameRecord record = query.play(catalogue);
                    Game game = record.position().game();
                    return Hint.find(record, engines.of(game), catalogue.presenter(game));
                }));
    }
}
