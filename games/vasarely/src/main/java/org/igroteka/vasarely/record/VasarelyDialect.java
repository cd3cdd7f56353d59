package org.igroteka.vasarely.record;

import java.util.regex.Pattern;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.dialect.RecordDialect;

/** How Vasarely games are recorded: as chess PGN. */
public final class VasarelyDialect implements RecordDialect {
    private static final String FILE = "[a-jавсеніјь]";
    private static final String PIECE = "[KQRBNHPkqrnКВНР]";
    private static final String SAN =
            PIECE + "?(?:" + FILE + "?\\d{0,2}|" + FILE + "\\d{1,2}[-–—])(?:(?<=.)[xх×:])?" + FILE + "\\d{1,2}";
    private static final String UPPER_CASE = "[A-J]\\d{1,2}-?[A-J]\\d{1,2}";

    /** Castling is never legal here, but it must be refused as a move and not passed over as a remark. */
    private static final Pattern MOVE =
            Pattern.compile("(?:" + SAN + "|" + UPPER_CASE + ")=?\\p{L}?[+#:!?,]{0,4}|[O0]-[O0].*");

    /** Six ranks, written out because TeaVM's regular expressions miscount a repeated group. */
    private static final Pattern POSITION = Pattern.compile("(?!\\S*G)(?=\\S*[KkPp])" + "[^\\s/;:.]{0,20}/".repeat(6));

    @Override
    public boolean looksLikeMove(String word) {
        return MOVE.matcher(word).matches();
    }

    @Override
    public boolean looksLikePosition(String line) {
        return POSITION.matcher(line).lookingAt();
    }

    @Override
    public String notationHelp() {
        return """
                Type a move as in chess, e4, Hd2 or a10=Q, or by its cells, e2e4.
                  K Okta (king)      Q Pentagon (queen)   R Quasar (rook)
                  B Rhombus (bishop) N Orion (knight)     P Vega (pawn)
                  H Hexagon: one step in any direction but sideways""";
    }

    @Override
    public int moveNumber(GameRecord game) {
        String fen = game.position().text();
        return Integer.parseInt(fen.substring(fen.lastIndexOf(' ') + 1));
    }

    @Override
    public boolean continuesMove(Position position, String first, String next) {
        return next.startsWith("e.p");
    }
}
