package org.igroteka.core.record;

import java.util.Optional;
import java.util.OptionalInt;
import org.igroteka.core.ErrorCode;
import org.igroteka.core.InputException;
import org.jspecify.annotations.Nullable;

/** A record that cannot be read. For an illegal move, {@link #code()} is that of the rule that the move breaks. */
public final class RecordException extends InputException {
    private static final long serialVersionUID = 1L;

    private final int line;
    private final int moveNumber;
    private final String move;
    private final transient @Nullable AnnotatedGame gameSoFar;

    /** A fault outside the moves. */
    public RecordException(String code, String cause, int line) {
        super(code, "line " + line + ": " + cause);
        this.line = line;
        this.moveNumber = 0;
        this.move = "";
        this.gameSoFar = null;
    }

    RecordException(ErrorCode code, String cause, int line) {
        this(code.code(), cause, line);
    }

    RecordException(InputException cause, int line) {
        this(cause.code(), String.valueOf(cause.getMessage()), line);
    }

    /** A fault among the moves. The move is empty if none is to blame. */
    public RecordException(InputException cause, int line, int moveNumber, String move, AnnotatedGame gameSoFar) {
        super(
                cause.code(),
                "line " + line + ", move " + moveNumber + ": " + cause.getMessage(),
                cause.cells().toArray(String[]::new));
        this.line = line;
        this.moveNumber = moveNumber;
        this.move = move;
        this.gameSoFar = gameSoFar;
    }

    /** The line of the file, from 1. */
    public int line() {
        return line;
    }

    /** The number of the move, as this game's PGN counts, if the fault is among the moves. */
    public OptionalInt moveNumber() {
        return moveNumber == 0 ? OptionalInt.empty() : OptionalInt.of(moveNumber);
    }

    /** The move that was refused, as the record spells it, if one was. */
    public Optional<String> move() {
        return move.isEmpty() ? Optional.empty() : Optional.of(move);
    }

    /** The game up to the fault, if the fault is among the moves. */
    public Optional<AnnotatedGame> gameSoFar() {
        return Optional.ofNullable(gameSoFar);
    }
}
