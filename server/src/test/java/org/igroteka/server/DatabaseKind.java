package org.igroteka.server;

import java.nio.file.Path;
import org.igroteka.server.store.Location;

/** The databases that the same tests run on. */
public enum DatabaseKind {
    SQLITE,
    POSTGRES;

    public Location create(Path folder) {
        return this == SQLITE
                ? new Location.Sqlite(folder.resolve("igroteka.db"))
                : Postgres.cluster().newDatabase();
    }
}
