package org.igroteka.server.ratings;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.igroteka.play.ratings.Rating;
import org.igroteka.server.accounts.AccountData;
import org.igroteka.server.players.Player;

/** An account's ratings and results. Deleting it leaves the results, under an id that no longer leads to a name. */
public record RatingData(Ratings ratings, Results results) implements AccountData {
    private static final int PAGE_SIZE = 500;

    private record Export(Map<String, Rating> ratings, List<PlayedGames.Game> results) {}

    @Override
    public String name() {
        return "ratings";
    }

    @Override
    public Object export(Player player) {
        Map<String, Rating> byGame = new HashMap<>();
        ratings.of(List.of(player.id())).forEach((key, rating) -> byGame.put(key.kind(), rating));
        List<PlayedGames.Game> played = new ArrayList<>();
        Integer offset = 0;
        while (offset != null) {
            PlayedGames page = results.playedBy(player.id(), offset, PAGE_SIZE);
            played.addAll(page.games());
            offset = page.next();
        }
        return new Export(byGame, played);
    }

    @Override
    public void delete(Player player) {
        ratings.delete(player.id());
    }
}
