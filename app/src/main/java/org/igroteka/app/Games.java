package org.igroteka.app;

import org.igroteka.core.spi.Catalogue;
import org.igroteka.dao.Dao;
import org.igroteka.hive.Hive;
import org.igroteka.vasarely.Vasarely;

/** The one list of the games that this program offers. */
public final class Games {
    public static final Catalogue ALL = Catalogue.of(Hive.game(), Dao.game(), Vasarely.game());

    private Games() {}
}
