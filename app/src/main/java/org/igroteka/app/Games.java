package org.igroteka.app;

import java.util.List;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.dao.Dao;
import org.igroteka.hive.Hive;
import org.igroteka.vasarely.Vasarely;

/** The one list of the games that this program offers. */
public final class Games {
    public static final Catalogue ALL = new Catalogue(
            List.of(HostedGame.of(Hive.game()), HostedGame.of(Dao.game()), HostedGame.of(Vasarely.game())));

    private Games() {}
}
