package org.igroteka.core.dialect;

import org.igroteka.core.ErrorCode;
import org.igroteka.core.InputException;

/** A fault of a record as a whole, such as being of another game, with the line that shows it. */
public final class FormatException extends InputException {
    private static final long serialVersionUID = 1L;

    private final int line;

    public FormatException(ErrorCode code, String cause, int line) {
        super(code, cause);
        this.line = line;
    }

    public FormatException(InputException cause, int line) {
        super(cause.code(), String.valueOf(cause.getMessage()));
        this.line = line;
    }

    public int line() {
        return line;
    }
}
