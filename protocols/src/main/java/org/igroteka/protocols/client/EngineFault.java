package org.igroteka.protocols.client;

import java.util.Locale;
import org.igroteka.core.Reason;

/** Something that an engine did for which it loses the game. The message follows the engine's name in a report. */
public final class EngineFault extends Exception {
    private static final long serialVersionUID = 1L;

    /** The kinds of fault, each of which is a reason for a game to end. */
    public enum Kind {
        CRASH,
        TIME,
        ILLEGAL_MOVE,
        BAD_OUTPUT;

        public Reason reason() {
            return new Reason(name().toLowerCase(Locale.ROOT).replace('_', '-'));
        }
    }

    private final Kind kind;

    public EngineFault(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }
}
