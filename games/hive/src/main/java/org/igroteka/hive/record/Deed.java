package org.igroteka.hive.record;

import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Transcript;

/** Something in a boardspace.net log that counts, as against a piece lifted and put back. */
sealed interface Deed {
    void applyTo(Transcript transcript);

    /** A move or a pass, in standard notation. */
    record Move(String notation, int line) implements Deed {
        @Override
        public void applyTo(Transcript transcript) {
            transcript.play(notation, line);
        }
    }

    /** A {@code done} that commits nothing. It is a pass if the player has no move. */
    record LoneDone(Side side, int line) implements Deed {
        @Override
        public void applyTo(Transcript transcript) {
            Position position = transcript.game().position();
            if (position.toAct() == side && HiveDialect.mustPass(position)) {
                transcript.play(HiveDialect.PASS, line);
            }
        }
    }

    record Comment(String text) implements Deed {
        @Override
        public void applyTo(Transcript transcript) {
            transcript.comment(text);
        }
    }

    /** A command that cannot be followed. It is refused in its turn, so that the game before it is kept. */
    record Fault(String code, String cause, int line) implements Deed {
        @Override
        public void applyTo(Transcript transcript) {
            throw transcript.refusal(code, cause, line);
        }
    }
}
