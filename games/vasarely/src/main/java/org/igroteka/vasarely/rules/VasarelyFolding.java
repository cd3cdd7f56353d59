package org.igroteka.vasarely.rules;

import org.igroteka.core.Position;
import org.igroteka.core.spi.Folding;
import org.igroteka.vasarely.board.Setup;

/** The start has no symmetry, so only the counters of moves are left out. */
public final class VasarelyFolding {
    public static final Folding INSTANCE = Folding.byText(VasarelyFolding::text);

    private VasarelyFolding() {}

    private static String text(Position position) {
        Setup setup = VasarelyPosition.of(position).repetitionKey();
        return Fen.write(setup, 1) + (setup.allowsEnPassant() ? "" : " no-en-passant");
    }
}
