package org.igroteka.server.archive;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;
import org.jspecify.annotations.Nullable;

/** Rows for one table, sent many to a statement. That is several times quicker than a batch, in both databases. */
final class BulkInsert {
    private static final int ROWS_A_STATEMENT = 200;

    private final String table;
    private final String onConflict;
    private final List<List<@Nullable Object>> rows = new ArrayList<>();

    BulkInsert(String table) {
        this(table, "");
    }

    BulkInsert(String table, String onConflict) {
        this.table = table;
        this.onConflict = onConflict;
    }

    /** Adds a row, with a value for each of the table's columns. */
    void add(@Nullable Object... values) {
        rows.add(Arrays.asList(values));
    }

    void run(Handle transaction) {
        int whole = rows.size() - rows.size() % ROWS_A_STATEMENT;
        try {
            run(transaction, rows.subList(0, whole), ROWS_A_STATEMENT);
            run(transaction, rows.subList(whole, rows.size()), rows.size() - whole);
        } catch (SQLException e) {
            throw new UnableToExecuteStatementException(e, null);
        }
    }

    private void run(Handle transaction, List<List<@Nullable Object>> part, int rowsAtOnce) throws SQLException {
        if (part.isEmpty()) {
            return;
        }
        int columns = part.get(0).size();
        String row = "(" + String.join(",", Collections.nCopies(columns, "?")) + ")";
        String values = String.join(",", Collections.nCopies(rowsAtOnce, row));
        try (PreparedStatement insert = transaction
                .getConnection()
                .prepareStatement("INSERT INTO " + table + " VALUES " + values + " " + onConflict)) {
            int bound = 0;
            for (List<@Nullable Object> next : part) {
                for (Object value : next) {
                    insert.setObject(++bound, value);
                }
                if (bound == rowsAtOnce * columns) {
                    insert.executeUpdate();
                    bound = 0;
                }
            }
        }
    }
}
