package org.igroteka.core;

import java.util.List;

/** A refusal of an action, a position, a ruleset or a record. Its message is one line of plain English. */
public class InputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final String code;
    private final String[] cells;

    public InputException(ErrorCode code, String message, String... cells) {
        this(code.code(), message, cells);
    }

    public InputException(String code, String message, String... cells) {
        super(message);
        this.code = code;
        this.cells = cells.clone();
    }

    /** A stable name for the cause or the broken rule, such as {@code splits-hive}, for an interface to translate. */
    public String code() {
        return code;
    }

    /** The cells that show the fault on the board, if any do. */
    public List<String> cells() {
        return List.of(cells);
    }
}
