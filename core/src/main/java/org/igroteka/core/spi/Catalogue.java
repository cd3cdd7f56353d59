package org.igroteka.core.spi;

import java.util.List;
import java.util.stream.Collectors;
import org.igroteka.core.InputException;
import org.igroteka.core.Ruleset;

/** The games that a program offers. */
public record Catalogue(List<HostedGame> games) {
    public Catalogue {
        games = List.copyOf(games);
    }

    /** The game with this id, or an {@link InputException} that lists the known ones. */
    public HostedGame game(String id) {
        for (HostedGame game : games) {
            if (game.id().equals(id)) {
                return game;
            }
        }
        String known = games.stream().map(HostedGame::id).collect(Collectors.joining(", "));
        throw new InputException("unknown-ruleset", "unknown game " + Quote.of(id) + "; the games are " + known);
    }

    /** The ruleset with this id, of whichever game. */
    public Ruleset ruleset(String id) {
        int colon = id.indexOf(':');
        return game(colon < 0 ? id : id.substring(0, colon)).ruleset(id);
    }
}
