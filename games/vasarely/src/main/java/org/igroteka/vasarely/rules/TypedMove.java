package org.igroteka.vasarely.rules;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.core.spi.Quote;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Pieces;
import org.jspecify.annotations.Nullable;

/**
 * What a move in coordinates or SAN says, before any board is consulted.
 *
 * @param kind {@link Pieces#NONE} for coordinates, which name no piece
 * @param file the file to move from, or {@link #ANY}; likewise the rank
 */
record TypedMove(int kind, int file, int rank, int to, int promotion) {
    private static final int ANY = -1;
    private static final int MAX_LENGTH = 32;

    /** Cyrillic letters, dashes and capture marks, each above what it stands for. */
    private static final String LOOK_ALIKES = "аАвВсСеЕнНкКрРіІјЈоОьхХX×:–—";

    private static final String MEANINGS = "aAbBcCeEhHkKpPiIjJoObxxxxx--";

    private static final Pattern CASTLING = Pattern.compile("[Oo0]-?[Oo0](?:-?[Oo0])?[+#!?]*");
    private static final Pattern CAPITAL_COORDINATES = Pattern.compile("[A-J][0-9]+[-x]?[A-J][0-9].*");
    /** A small b or h is a file, so those two pieces need their capitals. */
    private static final Pattern MOVE = Pattern.compile("(?<kind>[KQRBNHPkqrnp])?(?<file>[a-jA-J])?(?<rank>10|[1-9])?"
            + "(?<link>[-x])?(?<to>[a-jA-J](?:10|[1-9]))x?(?:[=/(]?(?<promotion>[KQRBNHPkqrbnhp])\\)?)?"
            + "[+#]*(?: ?e\\.?p\\.?)?[+#!?]*");

    static TypedMove read(String text) {
        // The engine's own spelling skips the patterns, which would be most of the cost of replaying a game.
        int split = text.startsWith("10", 1) ? 3 : 2;
        int from = cellIn(text, 0, split);
        int to = cellIn(text, split, text.length());
        return from == Cells.NONE || to == Cells.NONE
                ? readLoosely(text)
                : new TypedMove(Pieces.NONE, Cells.file(from), Cells.rank(from), to, Pieces.NONE);
    }

    /** The cell that this part of a text names exactly, or {@link Cells#NONE}. */
    private static int cellIn(String text, int start, int end) {
        boolean lastRank = end - start == 3 && text.startsWith("10", start + 1);
        if (end > text.length() || (end - start != 2 && !lastRank)) {
            return Cells.NONE;
        }
        int file = text.charAt(start) - 'a';
        int rank = lastRank ? Cells.SIZE - 1 : text.charAt(start + 1) - '1';
        return Cells.exists(file, rank) && (lastRank || rank < Cells.SIZE - 1) ? Cells.at(file, rank) : Cells.NONE;
    }

    private static TypedMove readLoosely(String text) {
        String plain = text.length() > MAX_LENGTH ? "" : plain(text.strip());
        Matcher move = MOVE.matcher(plain);
        if (!move.matches()) {
            throw CASTLING.matcher(plain).matches()
                    ? Refusal.NO_CASTLING.because("there is no castling in Vasarely Chess")
                    : Refusal.BAD_NOTATION.because(Quote.of(text) + " is not a move; write one as e2e4, Hd2 or a10=Q");
        }
        int kind = kind(move.group("kind"));
        int file = move.group("file") == null
                ? ANY
                : Character.toLowerCase(move.group("file").charAt(0)) - 'a';
        int rank = move.group("rank") == null ? ANY : Integer.parseInt(move.group("rank")) - 1;
        int to = Cells.named(move.group("to").toLowerCase(Locale.ROOT));
        if (kind == Pieces.NONE && (file == ANY || rank == ANY)) {
            kind = Pieces.VEGA;
            file = file == ANY && !"x".equals(move.group("link")) ? Cells.file(to) : file;
        }
        return new TypedMove(kind, file, rank, to, kind(move.group("promotion")));
    }

    private static String plain(String text) {
        char[] letters = text.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            int lookAlike = LOOK_ALIKES.indexOf(letters[i]);
            letters[i] = lookAlike < 0 ? letters[i] : MEANINGS.charAt(lookAlike);
        }
        String plain = new String(letters);
        // Or H2H4 would be read as the Hexagon on the second rank.
        return CAPITAL_COORDINATES.matcher(plain).matches() ? plain.toLowerCase(Locale.ROOT) : plain;
    }

    private static int kind(@Nullable String letter) {
        return letter == null ? Pieces.NONE : Pieces.kind(Pieces.lettered(letter.charAt(0)));
    }

    /** The cell to move from if both its file and its rank are given, or {@link Cells#NONE}. */
    int from() {
        return file == ANY || rank == ANY ? Cells.NONE : Cells.at(file, rank);
    }

    /** Whether this piece on this cell may be the one meant. */
    boolean fits(int piece, int cell) {
        return (kind == Pieces.NONE || kind == Pieces.kind(piece))
                && (file == ANY || file == Cells.file(cell))
                && (rank == ANY || rank == Cells.rank(cell));
    }
}
