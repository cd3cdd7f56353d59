package org.igroteka.play.games.view;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.Action;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.play.WireType;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.positions.PlayedLine;
import org.jspecify.annotations.Nullable;

/**
 * All that a game's page needs, for one visitor.
 *
 * @param mine the visitor's seats: none for a spectator, and both at one screen
 * @param invite for the creator, while the game waits
 * @param open whether anyone may join without the invite
 */
@WireType
public record GamePage(
        GameState game,
        List<String> actions,
        List<TurnSummary> turns,
        List<Side> mine,
        @Nullable String invite,
        boolean open) {
    public static GamePage of(StoredGame game, GameState state, List<Side> mine, @Nullable String invite) {
        List<String> actions =
                game.record().actions().stream().map(Action::notation).toList();
        return new GamePage(
                state, actions, turns(game.line()), mine, invite, game.setup().open());
    }

    private static List<TurnSummary> turns(PlayedLine line) {
        List<Position> positions = line.record().positions();
        List<TurnSummary> turns = new ArrayList<>();
        int index = 0;
        for (Turn turn : line.record().turns()) {
            Position before = positions.get(index);
            turns.add(new TurnSummary(
                    before.toAct(),
                    line.presenter().label(before, turn),
                    turn.actions().size()));
            index += turn.actions().size();
        }
        return turns;
    }
}
