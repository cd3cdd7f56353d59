package org.igroteka.hive.rules;

import static org.igroteka.hive.board.Grid.first;
import static org.igroteka.hive.board.Grid.neighbour;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.InputException;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Grid;
import org.igroteka.hive.board.Moves;
import org.igroteka.hive.board.Pieces;
import org.igroteka.hive.board.Pins;
import org.igroteka.hive.board.Throws;
import org.jspecify.annotations.Nullable;

/** Turns a piece and a destination into a legal move. The generator decides; this only names the broken rule. */
final class MoveCheck {
    private final Table table;
    private final Board board;

    MoveCheck(Table table) {
        this.table = table;
        this.board = table.board();
    }

    int judgePass() {
        if (!table.isLegal(Moves.PASS)) {
            throw (board.isDecided() ? Refusal.GAME_OVER : Refusal.PASS_NOT_ALLOWED).exception();
        }
        return Moves.PASS;
    }

    int judge(int piece, Hex destination) {
        if (board.isDecided()) {
            throw Refusal.GAME_OVER.exception();
        }
        Hex hex = board.onTable() == 0 ? Hex.CENTRE : destination;
        int to = hex.cell();
        if (!table.hex(to).equals(hex)) {
            throw Refusal.NOT_TOUCHING_HIVE.about(Pieces.name(piece), hex);
        }
        boolean placing = !Pieces.has(board.onTable(), piece);
        int move = placing ? Moves.placement(Pieces.kind(piece), to) : Moves.movement(board.cellOf(piece), to);
        if (table.isLegal(move) && board.mover(move) == piece) {
            return move;
        }
        throw placing ? whyNotPlace(piece, move) : whyNotMove(piece, to);
    }

    private InputException whyNotPlace(int piece, int move) {
        int to = Moves.to(move);
        if (Pieces.colour(piece) != board.colour()) {
            return refuse(Refusal.NOT_YOUR_PIECE, piece);
        }
        boolean queen = Pieces.kind(piece) == Pieces.QUEEN;
        if (queen ? !board.mayPlaceQueen() : board.mustPlaceQueen()) {
            return refuse(queen ? Refusal.QUEEN_CANNOT_OPEN : Refusal.MUST_PLACE_QUEEN, piece);
        }
        if (table.isLegal(move)) {
            return refuse(Refusal.LOWER_PIECE_FIRST, board.mover(move));
        }
        if (board.height(to) > 0) {
            return refuse(Refusal.PLACED_ON_TOP, piece, to);
        }
        if (board.ring(to) == 0) {
            return refuse(Refusal.NOT_TOUCHING_HIVE, piece, to);
        }
        List<Hex> enemies = new ArrayList<>();
        for (int ways = board.ring(to); ways != 0; ways &= ways - 1) {
            int cell = neighbour(to, first(ways));
            if (Pieces.colour(board.top(cell)) != board.colour()) {
                enemies.add(table.hex(cell));
            }
        }
        return Refusal.TOUCHES_ENEMY.about(Pieces.name(piece), enemies.toArray(Hex[]::new));
    }

    private InputException whyNotMove(int piece, int to) {
        int from = board.cellOf(piece);
        boolean own = Pieces.colour(piece) == board.colour();
        int thrower = throwerBetween(from, to);
        if (!own && thrower == Pieces.NONE) {
            return refuse(Refusal.NOT_YOUR_PIECE, piece, from);
        }
        if (!board.hasQueenDown(board.colour())) {
            return refuse(Refusal.QUEEN_NOT_PLACED, piece);
        }
        if (Pieces.has(board.covered(), piece)) {
            return refuse(Refusal.COVERED, piece, from);
        }
        if (piece == board.frozen()) {
            return refuse(own ? Refusal.FROZEN : Refusal.THROW_JUST_MOVED, piece, from);
        }
        if (Pins.among(board, 1 << piece) != 0) {
            return refuse(Refusal.SPLITS_HIVE, piece, from);
        }
        return thrower == Pieces.NONE ? whyNotWalk(piece, to) : whyNotThrow(piece, thrower, to);
    }

    /** A piece of the side to act that has the throw and touches both cells, the second being empty. */
    private int throwerBetween(int from, int to) {
        int own = board.onTable() & ~board.covered() & Pieces.ofColour(board.colour());
        for (int rest = Throws.throwers(board, own); rest != 0; rest &= rest - 1) {
            int cell = board.cellOf(first(rest));
            if (board.height(to) == 0 && Grid.direction(cell, from) >= 0 && Grid.direction(cell, to) >= 0) {
                return first(rest);
            }
        }
        return Pieces.NONE;
    }

    private InputException whyNotThrow(int piece, int thrower, int to) {
        int from = board.cellOf(piece);
        int back = board.cellOf(thrower);
        if (board.height(from) > 1) {
            return refuse(Refusal.THROW_STACKED, piece, from);
        }
        if (thrower == board.frozen()) {
            return refuse(Refusal.FROZEN, thrower, back);
        }
        return gateOn(piece, new Routes.Step(to, new Routes.Step(back, new Routes.Step(from, null))));
    }

    private InputException whyNotWalk(int piece, int to) {
        int from = board.cellOf(piece);
        int powers = board.powers(piece);
        if (from == to) {
            return refuse(Refusal.SAME_CELL, piece, from);
        }
        if (powers == 0) {
            return refuse(Refusal.MOSQUITO_ALONE, piece, from);
        }
        if (board.height(to) > 0 && !Pieces.has(powers, Pieces.BEETLE)) {
            return refuse(Refusal.CANNOT_CLIMB, piece, to);
        }
        Routes.Step gated = Routes.ignoringGates(board, piece).get(to);
        if (gated != null) {
            return gateOn(piece, gated);
        }
        boolean adjacent = Grid.direction(from, to) >= 0;
        if (Integer.bitCount(board.ring(to)) <= (adjacent ? 1 : 0) && board.height(to) == 0) {
            return refuse(Refusal.NOT_TOUCHING_HIVE, piece, to);
        }
        return refuse(habitOf(piece, adjacent), piece, from, to);
    }

    private Refusal habitOf(int piece, boolean adjacent) {
        return switch (board.levelOf(piece) > 0 ? Pieces.BEETLE : Pieces.kind(piece)) {
            case Pieces.SPIDER -> Refusal.SPIDER_THREE_STEPS;
            case Pieces.GRASSHOPPER -> Refusal.GRASSHOPPER_JUMP;
            case Pieces.LADYBUG -> Refusal.LADYBUG_ROUTE;
            case Pieces.MOSQUITO -> Refusal.MOSQUITO_CANNOT_COPY;
            case Pieces.ANT -> Refusal.GATE;
            default -> adjacent ? Refusal.LOSES_TOUCH : Refusal.ONE_STEP;
        };
    }

    /** Shows the two posts of the last gate on a route. */
    private InputException gateOn(int piece, Routes.Step route) {
        int from = board.cellOf(piece);
        board.lift(from);
        int[] posts = lastGate(route.previous(), route.cell());
        board.drop(piece, from);
        return refuse(Refusal.GATE, piece, posts);
    }

    private int[] lastGate(Routes.@Nullable Step before, int cell) {
        if (before == null) {
            return new int[0];
        }
        int direction = Grid.direction(before.cell(), cell);
        return board.isGated(before.cell(), direction, Routes.crossingLevel(board, before.cell(), direction))
                ? new int[] {neighbour(before.cell(), direction + 5), neighbour(before.cell(), direction + 1)}
                : lastGate(before.previous(), before.cell());
    }

    private InputException refuse(Refusal refusal, int piece, int... cells) {
        Hex[] hexes = new Hex[cells.length];
        for (int i = 0; i < cells.length; i++) {
            hexes[i] = table.hex(cells[i]);
        }
        return refusal.about(Pieces.name(piece), hexes);
    }
}
