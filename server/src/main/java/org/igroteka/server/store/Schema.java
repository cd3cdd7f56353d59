package org.igroteka.server.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.sqlite.SQLiteDataSource;

/** Brings a database up to this release's tables. */
final class Schema {
    /** The number of the last file in {@code db/migration}. Knowing it spares most starts the time that Flyway takes. */
    static final int VERSION = 11;

    private static final String HISTORY = "flyway_schema_history";

    private Schema() {}

    /** The last migration applied, or 0. It only reads, so a database that is refused stays untouched. */
    static int versionOf(Connection connection) throws SQLException {
        try (ResultSet tables = connection.getMetaData().getTables(null, connection.getSchema(), HISTORY, null)) {
            if (!tables.next()) {
                return 0;
            }
        }
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(
                        "SELECT version FROM " + HISTORY + " WHERE success AND version IS NOT NULL")) {
            int last = 0;
            while (rows.next()) {
                last = Math.max(last, (int) Math.ceil(rows.getDouble(1)));
            }
            return last;
        }
    }

    static void migrate(DataSource source) {
        Flyway.configure(Schema.class.getClassLoader())
                .dataSource(source)
                .placeholders(Map.of("clustered", source instanceof SQLiteDataSource ? " WITHOUT ROWID" : ""))
                .load()
                .migrate();
    }
}
