package org.igroteka.server.store;

import java.sql.SQLException;
import java.util.Map;
import java.util.Properties;
import org.postgresql.Driver;
import org.postgresql.PGProperty;
import org.postgresql.ds.PGSimpleDataSource;

/** Connections to PostgreSQL. Each of our settings applies only where the user's URL has none of its own. */
final class PostgresSource extends PGSimpleDataSource {
    /**
     * A node whose link goes silent in a transaction would hold its locks until TCP gave up. PostgreSQL now ends that
     * session, and does so before the nodes that wait for the lock run out of patience.
     */
    static final String SESSION_SETTINGS = """
            SELECT set_config(name, ours, false)
            FROM (VALUES ('idle_in_transaction_session_timeout', '3s'), ('lock_timeout', '6s')) AS limits (name, ours)
            JOIN pg_settings USING (name) WHERE source != 'client'""";

    private static final long serialVersionUID = 1L;
    private static final Map<PGProperty, String> DEFAULTS = Map.of(
            PGProperty.APPLICATION_NAME, "igroteka", PGProperty.CONNECT_TIMEOUT, "3", PGProperty.SOCKET_TIMEOUT, "10");

    PostgresSource(String url) throws SQLException {
        if (url.matches("[^?]*@.*")) {
            throw new SQLException("give the user and password as ?user=NAME&password=SECRET");
        }
        Properties given = Driver.parseURL(url, null);
        if (given == null) {
            // The driver's message would quote the password.
            throw new SQLException("the URL is malformed");
        }
        setUrl(url);
        DEFAULTS.forEach((property, value) -> setProperty(property, given.getProperty(property.getName(), value)));
    }

    /** The pool calls this, and would overrule the URL. The timeouts above already bound a login. */
    @Override
    public void setLoginTimeout(int seconds) {}
}
