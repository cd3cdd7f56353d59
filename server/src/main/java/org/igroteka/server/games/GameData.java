package org.igroteka.server.games;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.igroteka.core.Side;
import org.igroteka.play.games.Event;
import org.igroteka.play.games.GameStatus;
import org.igroteka.play.games.Holder;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.games.commands.Referee;
import org.igroteka.server.accounts.AccountData;
import org.igroteka.server.players.Player;

/** An account's games, for its export and its deletion. A deleted account's opponents keep the games that they shared. */
public record GameData(GameService games, GameIndex index, GameReplies replies) implements AccountData {
    private record Exported(String id, String pgn) {}

    @Override
    public String name() {
        return "games";
    }

    @Override
    public Object export(Player player) {
        List<Exported> exported = new ArrayList<>();
        for (String id : idsOf(player)) {
            read(id).ifPresent(game -> exported.add(new Exported(id, replies.pgn(game, Map.of()))));
        }
        return exported;
    }

    @Override
    public void delete(Player player) {
        for (String id : idsOf(player)) {
            if (read(id).isPresent()) {
                games.update(id, null, game -> leave(game, player));
            }
            games.disown(id, player.keyHashes());
        }
        // What still waits for the player is a challenge.
        for (String id : index.awaiting(player.keyHashes(), Integer.MAX_VALUE)) {
            read(id).ifPresent(challenge -> games.update(id, null, Referee::callOff));
        }
    }

    private List<String> idsOf(Player player) {
        return index.ownedBy(player.keyHashes(), 0, Integer.MAX_VALUE);
    }

    private Optional<StoredGame> read(String id) {
        return games.findAll(List.of(id), damaged -> {}).stream().findAny();
    }

    /** Nobody is left waiting for a player who is gone. */
    private static Optional<Event> leave(StoredGame game, Player player) {
        if (game.status() == GameStatus.OVER) {
            return Optional.empty();
        }
        List<Side> sides = Stream.of(Side.values())
                .filter(side -> {
                    Holder holder = game.seats().get(side).holder();
                    return holder != null && player.keyHashes().contains(holder.owner());
                })
                .toList();
        return game.canAbort() ? Referee.abort(game) : Referee.resign(game, sides);
    }
}
