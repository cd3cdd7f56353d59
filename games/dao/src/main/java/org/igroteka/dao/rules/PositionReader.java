package org.igroteka.dao.rules;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.igroteka.core.Action;
import org.igroteka.core.spi.Quote;
import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;
import org.igroteka.dao.board.Pieces;

/** Reads a position string, and refuses one that no game could reach. */
final class PositionReader {
    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Pattern RANK_ITEM = Pattern.compile("[rRG]|[1-9][0-9]?(?![0-9])");
    private static final Pattern ROUND = Pattern.compile("[1-9][0-9]{0,5}");
    private static final int FIELDS = 3;
    private static final int MOST_FLUNG = 2;

    private final long[] riders = new long[Cells.LATTICES];
    private final long[] covered = new long[Cells.LATTICES];

    private PositionReader() {}

    static DaoPosition read(DaoRuleset rules, String text) {
        String[] fields = SPACES.split(text.strip(), FIELDS + 1);
        if (fields.length < FIELDS) {
            throw Refusal.BAD_POSITION.because(
                    "a position is the ranks, the side to move and the round, not " + Quote.of(text));
        }
        if (!fields[1].equals("g") && !fields[1].equals("r")) {
            throw Refusal.BAD_SIDE.because("the side to move is g or r, not " + Quote.of(fields[1]));
        }
        if (!ROUND.matcher(fields[2]).matches()) {
            throw Refusal.BAD_ROUND.because("the round is a number from 1 to 999999, not " + Quote.of(fields[2]));
        }
        List<String> rest = fields.length == FIELDS ? List.of() : List.of(SPACES.split(fields[FIELDS], -1));
        List<String> zones = rest.stream().filter(DaoRuleset::isZone).toList();
        String actions = rest.stream().filter(word -> !DaoRuleset.isZone(word)).collect(Collectors.joining(" "));
        DaoRuleset stated = rules.withZones(zones);
        Board board = setUp(stated, fields[0], fields[1].equals("r"), Integer.parseInt(fields[2]));
        requireEveryRider(board);
        requireOneWin(board);
        DaoPosition position = DaoPosition.of(stated, board);
        return actions.isEmpty() ? position : withinTurn(position, actions);
    }

    static Board setUp(DaoRuleset rules, String placement, boolean ridersToAct, int round) {
        String[] ranks = placement.split("/", -1);
        if (ranks.length != Cells.SIZE) {
            throw Refusal.BAD_POSITION.because("a position has 13 ranks, not " + ranks.length);
        }
        PositionReader reader = new PositionReader();
        for (int i = 0; i < Cells.SIZE; i++) {
            reader.readRank(Cells.SIZE - 1 - i, ranks[i]);
        }
        return new Board(
                rules.variant(), Pieces.of(reader.riders, reader.findGiants()), Board.turnStart(ridersToAct, round));
    }

    private void readRank(int rank, String text) {
        Matcher item = RANK_ITEM.matcher(text);
        int file = 0;
        for (int at = 0; at < text.length() && file <= Cells.SIZE; at = item.end()) {
            if (!item.region(at, text.length()).lookingAt()) {
                throw Refusal.BAD_RANK.because("rank " + (rank + 1)
                        + " may hold r, G, R and counts of empty cells, not " + Quote.of(text.substring(at)));
            }
            char symbol = text.charAt(at);
            if (Character.isDigit(symbol)) {
                file += Integer.parseInt(item.group());
            } else {
                int cell = Cells.at(file++, rank);
                riders[Cells.lattice(cell)] |= symbol == 'G' ? 0 : 1L << cell;
                covered[Cells.lattice(cell)] |= symbol == 'r' ? 0 : 1L << cell;
            }
        }
        if (file != Cells.SIZE) {
            String fault = file < Cells.SIZE ? "fewer" : "more";
            throw Refusal.BAD_RANK.because(
                    "rank " + (rank + 1) + " has " + fault + " than 13 cells: " + Quote.of(text));
        }
    }

    /** The lowest and leftmost covered cell can only be a giant's corner, so there is one way to find them all. */
    private int[] findGiants() {
        IntStream.Builder found = IntStream.builder();
        for (int i = 0; i < Cells.SIZE * Cells.SIZE; i++) {
            int cell = Cells.at(i % Cells.SIZE, i / Cells.SIZE);
            if ((covered[Cells.lattice(cell)] & 1L << cell) != 0) {
                takeGiant(cell);
                found.add(cell);
            }
        }
        int[] giants = found.build().toArray();
        if (giants.length != Board.GIANTS) {
            throw Refusal.GIANT_COUNT.because("there must be 4 giants, not " + giants.length, giants);
        }
        return giants;
    }

    private void takeGiant(int corner) {
        for (int lattice = 0; lattice < Cells.LATTICES; lattice++) {
            if ((covered[lattice] & Cells.body(corner, lattice)) == 0) {
                throw Refusal.BROKEN_GIANT.because(
                        "the giant on " + Cells.name(corner) + " is not a square of four cells", corner);
            }
            covered[lattice] ^= Cells.body(corner, lattice);
        }
    }

    private static void requireEveryRider(Board board) {
        int count = IntStream.range(0, Cells.LATTICES)
                .map(lattice -> Long.bitCount(board.riders(lattice)))
                .sum();
        int mayBeFlung = board.capitalTaken() && !board.ridersToAct() ? MOST_FLUNG : 0;
        if (count > Board.RIDERS || count < Board.RIDERS - mayBeFlung) {
            throw Refusal.RIDER_COUNT.because("there must be 25 riders, not " + count);
        }
    }

    private static void requireOneWin(Board board) {
        int[] inCapital = IntStream.range(0, Board.GIANTS)
                .map(board::giant)
                .filter(giant -> board.rules().layout().stepsToCapital(giant) == 0)
                .toArray();
        if (inCapital.length > 1) {
            throw Refusal.ALREADY_WON.because("the game ends before a second giant can enter the capital", inCapital);
        }
        if (inCapital.length == 1 && board.allHeld()) {
            throw Refusal.ALREADY_WON.because(
                    "a giant is in the capital and all are held, so both sides have won", inCapital);
        }
    }

    private static DaoPosition withinTurn(DaoPosition turnStart, String actions) {
        DaoPosition position = turnStart;
        for (String action : actions.split(",", Board.MOVES_IN_A_TURN + 1)) {
            position = position.play(new Action(action));
            if (position.isTurnStart()) {
                throw Refusal.BAD_POSITION.because(
                        "only an unfinished turn may follow the round, and " + Quote.of(action) + " ends this one");
            }
        }
        return position;
    }
}
