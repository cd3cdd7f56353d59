package org.igroteka.dao.rules;

import static org.igroteka.dao.board.Cells.name;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.core.spi.Quote;
import org.igroteka.dao.board.Actions;
import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;
import org.igroteka.dao.board.Jumps;
import org.igroteka.dao.board.Moves;

/** Reads an action, in either case and with or without its dash, and names the rule that an illegal one breaks. */
public final class ActionReader {
    private static final Pattern ACTION =
            Pattern.compile("(g?)([a-z][0-9]{1,2})[-\u2013\u2014]?([a-z][0-9]{1,2})|([x\u00d7@])([a-z][0-9]{1,2})");

    private ActionReader() {}

    /** The packed action, which is legal on this board. */
    public static int read(Board board, String text) {
        int action = parse(text);
        requireTurn(board, Actions.kind(action));
        switch (Actions.kind(action)) {
            case Actions.GIANT_STEP -> checkStep(board, Actions.from(action), Actions.to(action));
            case Actions.THROW -> checkThrow(board, Actions.from(action));
            case Actions.LANDING -> checkLanding(board, Actions.to(action));
            default -> checkRiderMove(board, Actions.from(action), Actions.to(action));
        }
        return action;
    }

    private static int parse(String text) {
        Matcher parts = ACTION.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            throw Refusal.BAD_NOTATION.because(Quote.of(text) + " is not an action such as Ga1-a2, xe5, @k11 or f5-j1");
        }
        if (parts.group(4) != null) {
            int cell = cell(parts.group(5));
            return parts.group(4).equals("@") ? Actions.landing(cell) : Actions.throwing(cell);
        }
        int from = cell(parts.group(2));
        int to = cell(parts.group(3));
        return parts.group(1).isEmpty() ? Actions.riderMove(from, to) : Actions.giantStep(from, to);
    }

    private static int cell(String name) {
        int cell = Cells.named(name);
        if (cell == Cells.NONE) {
            throw Refusal.OFF_BOARD.because(name + " is not on the board, which runs from a1 to m13");
        }
        return cell;
    }

    private static void requireTurn(Board board, int kind) {
        if (Moves.isWon(board)) {
            throw Refusal.GAME_OVER.because("the game is over");
        }
        if (board.ridersToAct()) {
            if (kind != Actions.RIDER_MOVE) {
                throw Refusal.RIDERS_TURN.because("it is the riders' turn");
            }
        } else if (board.airborne() > 0) {
            if (kind != Actions.LANDING) {
                throw Refusal.MUST_LAND.because("a rider is in the air and must land first");
            }
        } else if (kind == Actions.RIDER_MOVE) {
            throw Refusal.GIANTS_TURN.because("it is the giants' turn, and a giant's step is written as Ga1-a2");
        } else if (kind == Actions.LANDING) {
            throw Refusal.NOTHING_TO_LAND.because("no rider is in the air");
        }
    }

    private static void checkStep(Board board, int from, int to) {
        if (!board.isCovered(from)) {
            throw Refusal.NO_GIANT.because("there is no giant on " + name(from), from);
        }
        int giant = board.giantUnder(from);
        if (giant != from) {
            throw Refusal.NO_GIANT.because("a giant is named by its lower left cell, here " + name(giant), giant);
        }
        if (board.isHeld(from)) {
            throw heldRefusal(from);
        }
        if (Cells.distance(from, to) != 1) {
            throw Refusal.GIANT_STEP_TOO_FAR.because("a giant steps one cell up, down, left or right", to);
        }
        if (!Cells.fitsGiant(to)) {
            throw Refusal.OFF_BOARD.because("the giant on " + name(from) + " would leave the board", cellsOf(from));
        }
        for (int cell : cellsOf(to)) {
            if (board.isCovered(cell) && board.giantUnder(cell) != from) {
                int other = board.giantUnder(cell);
                throw Refusal.GIANT_BLOCKED.because("the giant on " + name(other) + " is in the way", cellsOf(other));
            }
        }
    }

    private static void checkThrow(Board board, int cell) {
        requireRider(board, cell);
        if (!board.isCovered(cell)) {
            throw Refusal.RIDER_NOT_ON_GIANT.because("the rider on " + name(cell) + " is not on a giant", cell);
        }
        int giant = board.giantUnder(cell);
        if (!Moves.mayThrow(board, board.load(giant))) {
            throw heldRefusal(giant);
        }
    }

    private static void checkLanding(Board board, int cell) {
        if (!board.rules().layout().country().contains(cell)) {
            throw Refusal.LANDING_OUTSIDE_COUNTRY.because(name(cell) + " is outside the Country", cell);
        }
        if (board.isCovered(cell)) {
            throw Refusal.LANDING_ON_GIANT.because("a rider cannot land on the giant at " + name(cell), cell);
        }
        requireVacant(board, cell);
    }

    private static void checkRiderMove(Board board, int from, int to) {
        requireRider(board, from);
        int lattice = Cells.lattice(from);
        if ((board.unmoved(lattice) & 1L << from) == 0) {
            throw Refusal.RIDER_ALREADY_MOVED.because("the rider on " + name(from) + " has already moved", from);
        }
        if (from == to) {
            throw Refusal.RIDER_MUST_MOVE.because("a rider cannot end its move where it began", from);
        }
        requireVacant(board, to);
        if (Cells.distance(from, to) == 1) {
            return;
        }
        if (Cells.lattice(to) != lattice || (Jumps.reach(board, lattice, 1L << from) & 1L << to) == 0) {
            throw Refusal.NO_ROUTE.because(
                    "no step or chain of jumps leads from " + name(from) + " to " + name(to), from, to);
        }
        if (!Moves.mayJump(board)) {
            throw Refusal.JUMP_AFTER_STEP.because("a jump is a whole turn, so it cannot follow a step", from, to);
        }
    }

    private static void requireRider(Board board, int cell) {
        if (!board.hasRider(cell)) {
            throw Refusal.NO_RIDER.because("there is no rider on " + name(cell), cell);
        }
    }

    private static void requireVacant(Board board, int cell) {
        if (board.hasRider(cell)) {
            throw Refusal.CELL_OCCUPIED.because("there is already a rider on " + name(cell), cell);
        }
    }

    private static RuntimeException heldRefusal(int giant) {
        return Refusal.GIANT_HELD.because("the giant on " + name(giant) + " is held by four riders", cellsOf(giant));
    }

    private static int[] cellsOf(int giant) {
        int[] cells = new int[Cells.LATTICES];
        for (int lattice = 0; lattice < Cells.LATTICES; lattice++) {
            cells[lattice] = Cells.first(lattice, Cells.body(giant, lattice));
        }
        return cells;
    }
}
