package org.igroteka.app;

import java.util.List;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.HostedGame;

/** The one list of the games that this program offers. */
public final class Games {
    public static final Catalogue ALL = new Catalogue(List.<HostedGame>of());

    private Games() {}
}
