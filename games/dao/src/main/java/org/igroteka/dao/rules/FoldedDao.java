package org.igroteka.dao.rules;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.igroteka.core.Action;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;
import org.igroteka.core.spi.Folding;
import org.igroteka.core.spi.StableHash;
import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;
import org.igroteka.dao.board.Layout;

/**
 * A board in whichever of its four rotations and their mirror images hashes lowest. Only those count that leave the
 * Country and the capital where they are. The round is left out. A turn keeps its usual notation.
 */
public final class FoldedDao implements Folding.Folded {
    private static final int LAST = Cells.SIZE - 1;
    private static final Pattern CELL = Pattern.compile("([a-m])([0-9]+)");

    /** A symmetry's bits. The mirrors come before the swap. */
    private static final int MIRROR_FILES = 1;

    private static final int MIRROR_RANKS = 2;
    private static final int SWAP = 4;
    private static final int SYMMETRIES = 8;

    private final long key;
    private final int symmetry;

    private record Square(int file, int rank) {
        /** Under a symmetry, on a board whose files and ranks run from 0 to {@code last}. */
        Square under(int symmetry, int last) {
            int x = (symmetry & MIRROR_FILES) == 0 ? file : last - file;
            int y = (symmetry & MIRROR_RANKS) == 0 ? rank : last - rank;
            return (symmetry & SWAP) == 0 ? new Square(x, y) : new Square(y, x);
        }

        int cell() {
            return Cells.at(file, rank);
        }
    }

    public FoldedDao(Position position) {
        Board board = DaoPosition.boardOf(position);
        int best = 0;
        long lowest = Long.MAX_VALUE;
        for (int tried = 0; tried < SYMMETRIES; tried++) {
            long hash = keepsZones(board.rules().layout(), tried) ? hash(board, tried) : Long.MAX_VALUE;
            if (hash < lowest) {
                lowest = hash;
                best = tried;
            }
        }
        this.key = lowest + StableHash.of(position.ruleset().id() + (board.ridersToAct() ? " r" : " g"));
        this.symmetry = best;
    }

    private static boolean keepsZones(Layout layout, int symmetry) {
        for (int i = 0; i < Cells.SIZE * Cells.SIZE; i++) {
            Square square = new Square(i % Cells.SIZE, i / Cells.SIZE);
            int image = square.under(symmetry, LAST).cell();
            if (layout.country().contains(square.cell()) != layout.country().contains(image)
                    || layout.capital().contains(square.cell())
                            != layout.capital().contains(image)) {
                return false;
            }
        }
        return true;
    }

    private static long hash(Board board, int symmetry) {
        long hash = 0;
        for (int file = 0; file < Cells.SIZE; file++) {
            for (int rank = 0; rank < Cells.SIZE; rank++) {
                int cell = Cells.at(file, rank);
                int content = (board.hasRider(cell) ? 1 : 0) + (board.isCovered(cell) ? 2 : 0);
                if (content != 0) {
                    Square image = new Square(file, rank).under(symmetry, LAST);
                    hash += StableHash.of(content << 16 | image.file() << 8 | image.rank());
                }
            }
        }
        return hash;
    }

    @Override
    public long key() {
        return key;
    }

    @Override
    public String write(Turn turn, Position after) {
        return turned(turn.notation(), symmetry).notation();
    }

    @Override
    public Turn read(String word) {
        // Every symmetry undoes itself but the two quarter turns, which undo each other.
        boolean quarterTurn = symmetry == (SWAP | MIRROR_FILES) || symmetry == (SWAP | MIRROR_RANKS);
        return turned(word, quarterTurn ? symmetry ^ (MIRROR_FILES | MIRROR_RANKS) : symmetry);
    }

    private static Turn turned(String turn, int symmetry) {
        return new Turn(Stream.of(turn.split(","))
                .map(action -> turnedAction(action, symmetry))
                .toList());
    }

    private static Action turnedAction(String action, int symmetry) {
        // A giant is named by its lower left cell, which is never on the last file or rank.
        int last = action.startsWith("G") ? LAST - 1 : LAST;
        StringBuilder text = new StringBuilder();
        int copied = 0;
        Matcher cell = CELL.matcher(action);
        while (cell.find()) {
            Square square = new Square(cell.group(1).charAt(0) - 'a', Integer.parseInt(cell.group(2)) - 1);
            text.append(action, copied, cell.start())
                    .append(Cells.name(square.under(symmetry, last).cell()));
            copied = cell.end();
        }
        return new Action(text.toString());
    }
}
