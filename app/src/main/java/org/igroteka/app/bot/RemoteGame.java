package org.igroteka.app.bot;

import java.util.List;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.games.BySide;
import org.igroteka.play.games.GameStatus;
import org.jspecify.annotations.Nullable;

/** What a bot reads of a game. The server may be of a later release, so whatever else it sends is ignored. */
record RemoteGame(
        String id,
        int version,
        GameStatus status,
        String ruleset,
        boolean rated,
        @Nullable String start,
        List<String> actions,
        @Nullable Side toAct,
        @Nullable Clock clock,
        boolean canAbort,
        @Nullable Offer offer,
        @Nullable Outcome outcome,
        @Nullable String rematch) {
    record Clock(int incrementSeconds, @Nullable Integer daysPerTurn, BySide<Long> millis) {}

    record Offer(String kind, Side by) {}

    record Outcome(@Nullable Side winner, String reason) {}

    GameRecord replay(Catalogue catalogue) {
        Ruleset rules = catalogue.ruleset(ruleset);
        GameRecord record = GameRecord.from(start == null ? rules.start() : rules.parse(start));
        for (String action : actions) {
            record = record.play(action);
        }
        return record;
    }
}
