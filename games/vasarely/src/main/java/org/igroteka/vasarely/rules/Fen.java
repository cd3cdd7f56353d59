package org.igroteka.vasarely.rules;

import java.util.List;
import java.util.regex.Pattern;
import org.igroteka.core.dialect.RecordText;
import org.igroteka.core.spi.Quote;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Pieces;
import org.igroteka.vasarely.board.Setup;
import org.igroteka.vasarely.board.Survey;

/** The position string. A reader needs only the pieces and the side to move; the later fields have defaults. */
final class Fen {
    private static final List<String> DEFAULTS = List.of("", "", "-", "-", "0", "1");
    private static final int MAX_COUNTER = 999_999;
    private static final Pattern SPACES = Pattern.compile("(?:\\s|" + RecordText.SPACE + ")++");
    private static final Pattern COUNTER = Pattern.compile("[0-9]{1,6}");
    private static final Pattern CELL = Pattern.compile("[a-j](10|[1-9])");

    private Fen() {}

    static String write(Setup setup, int moveNumber) {
        StringBuilder text = new StringBuilder();
        for (int rank = Cells.SIZE - 1; rank >= 0; rank--) {
            writeRank(text, setup, rank);
            text.append(rank > 0 ? '/' : ' ');
        }
        return text.append(setup.side() == Pieces.WARM ? "w - " : "b - ")
                .append(setup.enPassant() == Cells.NONE ? "-" : Cells.name(setup.enPassant()))
                .append(' ')
                .append(Math.min(setup.quietPlies(), MAX_COUNTER))
                .append(' ')
                .append(Math.min(moveNumber, MAX_COUNTER))
                .toString();
    }

    private static void writeRank(StringBuilder text, Setup setup, int rank) {
        int empty = 0;
        for (int file = 0; file < Cells.SIZE; file++) {
            int piece = setup.pieceAt(Cells.at(file, rank));
            if (piece == Pieces.NONE) {
                empty++;
                continue;
            }
            if (empty > 0) {
                text.append(empty);
            }
            text.append(Pieces.letter(piece));
            empty = 0;
        }
        if (empty > 0) {
            text.append(empty);
        }
    }

    static VasarelyPosition read(VasarelyRuleset ruleset, String text) {
        String[] fields = SPACES.split(text.strip(), DEFAULTS.size() + 1);
        if (fields.length < 2 || fields.length > DEFAULTS.size()) {
            throw Refusal.FEN_FIELDS.because(Quote.of(text)
                    + " is not a FEN: it needs the pieces, the side to move, -, the en passant cell and two counters");
        }
        String pieces = readPieces(fields[0]);
        int side = readSide(fields[1]);
        if (!field(fields, 2).equals("-")) {
            throw Refusal.NO_CASTLING.because(
                    "there is no castling, so the third field must be -, not " + Quote.of(fields[2]));
        }
        int passed = readCell(field(fields, 3));
        int quietPlies = readCounter(field(fields, 4), "the count of quiet plies");
        int moveNumber = Math.max(1, readCounter(field(fields, 5), "the move number"));

        Board board = new Board(1).load(new Setup(pieces, side, Cells.NONE, quietPlies, ruleset.allowsEnPassant()));
        PositionCheck.require(board, passed);
        if (passed != Cells.NONE && ruleset.allowsEnPassant() && isAttackedByVega(board, passed)) {
            board.load(new Setup(pieces, side, passed, quietPlies, true));
        }
        return new VasarelyPosition(ruleset, board, moveNumber);
    }

    private static String field(String[] fields, int index) {
        return index < fields.length ? fields[index] : DEFAULTS.get(index);
    }

    private static boolean isAttackedByVega(Board board, int cell) {
        return Survey.attackers(board, board.side(), cell).stream()
                .anyMatch(attacker -> Pieces.kind(board.pieceAt(attacker)) == Pieces.VEGA);
    }

    private static String readPieces(String field) {
        String[] ranks = field.split("/", Cells.SIZE + 1);
        if (ranks.length != Cells.SIZE) {
            String found = ranks.length > Cells.SIZE ? "more" : Integer.toString(ranks.length);
            throw Refusal.FEN_SIZE.because("the board has 10 ranks, but the FEN has " + found);
        }
        char[] pieces = new char[Cells.COUNT];
        for (int rank = 0; rank < Cells.SIZE; rank++) {
            readRank(ranks[Cells.SIZE - 1 - rank], rank, pieces);
        }
        return new String(pieces);
    }

    private static void readRank(String text, int rank, char[] pieces) {
        int file = 0;
        int at = 0;
        while (at < text.length() && file < Cells.SIZE) {
            char letter = text.charAt(at);
            if (text.startsWith("10", at)) {
                file += Cells.SIZE;
                at++;
            } else if (letter >= '1' && letter <= '9') {
                file += letter - '0';
            } else if (Pieces.lettered(letter) != Pieces.NONE) {
                pieces[Cells.at(file++, rank)] = (char) Pieces.lettered(letter);
            } else {
                throw Refusal.FEN_PIECE.because(Quote.of(text.substring(at, text.offsetByCodePoints(at, 1)))
                        + " on rank " + (rank + 1) + " is no piece; the letters are P, R, B, H, N, Q and K");
            }
            at++;
        }
        if (file != Cells.SIZE || at < text.length()) {
            throw Refusal.FEN_SIZE.because("rank " + (rank + 1) + ", " + Quote.of(text) + ", has "
                    + (file < Cells.SIZE ? "fewer" : "more") + " than 10 cells");
        }
    }

    private static int readSide(String field) {
        return switch (field) {
            case "w" -> Pieces.WARM;
            case "b" -> Pieces.COOL;
            default -> throw Refusal.FEN_SIDE.because("the side to move must be w or b, not " + Quote.of(field));
        };
    }

    private static int readCell(String field) {
        if (field.equals("-")) {
            return Cells.NONE;
        }
        if (!CELL.matcher(field).matches()) {
            throw Refusal.FEN_EN_PASSANT.because("the en passant field must be a cell or -, not " + Quote.of(field));
        }
        return Cells.named(field);
    }

    private static int readCounter(String field, String what) {
        if (!COUNTER.matcher(field).matches()) {
            throw Refusal.FEN_COUNTER.because(what + " must be from 0 to " + MAX_COUNTER + ", not " + Quote.of(field));
        }
        return Integer.parseInt(field);
    }
}
