package org.igroteka.hive.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.igroteka.core.CommonError;
import org.igroteka.core.InputException;
import org.igroteka.core.spi.Quote;
import org.igroteka.hive.rules.Refusal;

/** Where a boardspace.net record has put each piece, for turning its coordinates into standard notation. */
final class SgfTable {
    /** The site's table has a column for each letter and as many rows, and wraps round at its edges. */
    private static final int SIZE = 26;

    private static final Pattern COLUMN = Pattern.compile("[a-z]{1,3}|[@`]|[0-9]{1,4}[az]");
    private static final Pattern ROW = Pattern.compile("-?[0-9]{1,6}");

    /** A place on the table. */
    record Cell(int column, int row) {
        static Cell of(String column, String row) {
            if (!COLUMN.matcher(column).matches() || !ROW.matcher(row).matches()) {
                throw new InputException(
                        CommonError.BAD_NOTATION, Quote.of(column + " " + row) + " is not a column and a row");
            }
            if (Character.isDigit(column.charAt(0))) {
                // 1A is the column before A, and 1Z the one after Z.
                int beyond = Integer.parseInt(column.substring(0, column.length() - 1));
                return new Cell(column.endsWith("a") ? 1 - beyond : SIZE + beyond, Integer.parseInt(row));
            }
            int letters = column.chars().reduce(0, (sum, letter) -> sum * SIZE + Math.max(0, letter - 'a' + 1));
            return new Cell(letters, Integer.parseInt(row));
        }

        Cell wrapped() {
            return new Cell(Math.floorMod(column, SIZE), Math.floorMod(row, SIZE));
        }
    }

    /** A step from a piece to the cell that this form of reference means. */
    private record Direction(int columns, int rows, String reference) {}

    private static final List<Direction> DIRECTIONS = List.of(
            new Direction(0, 0, "%s"),
            new Direction(1, 0, "%s-"),
            new Direction(1, 1, "%s/"),
            new Direction(0, 1, "\\%s"),
            new Direction(-1, 0, "-%s"),
            new Direction(-1, -1, "/%s"),
            new Direction(0, -1, "%s\\"));

    private record Placed(String piece, Cell cell) {}

    /** The latest move first, so that the top of a stack comes before the pieces under it. */
    private final List<Placed> pieces = new ArrayList<>();

    boolean isEmpty() {
        return pieces.isEmpty();
    }

    boolean has(String piece, Cell cell) {
        return pieces.contains(new Placed(piece, cell));
    }

    Optional<String> topAt(Cell cell) {
        return top(cell::equals);
    }

    /** Moves or places a piece, and returns that move in standard notation. */
    String move(String piece, Cell to) {
        boolean first = pieces.isEmpty();
        remove(piece);
        Optional<String> reference = reference(to, UnaryOperator.identity()).or(() -> reference(to, Cell::wrapped));
        if (reference.isEmpty() && !first) {
            throw new InputException(Refusal.NOT_TOUCHING_HIVE, piece + " is put where it does not touch the hive");
        }
        put(piece, to);
        return reference.map(text -> piece + " " + text).orElse(piece);
    }

    /** Puts a piece anywhere, as the site's editor does. */
    void put(String piece, Cell to) {
        remove(piece);
        pieces.add(0, new Placed(piece, to));
    }

    void remove(String piece) {
        pieces.removeIf(placed -> placed.piece().equals(piece));
    }

    /** The stacks as a position string lists them, with the oldest piece at the origin. */
    String stacks() {
        Map<String, String> stacks = new TreeMap<>();
        for (int i = pieces.size() - 1; i >= 0; i--) {
            Cell origin = pieces.get(pieces.size() - 1).cell();
            Cell cell = pieces.get(i).cell();
            String hex = nearest(cell.column() - origin.column()) + "," + nearest(origin.row() - cell.row());
            stacks.merge(hex, pieces.get(i).piece(), (below, above) -> below + "+" + above);
        }
        return stacks.entrySet().stream()
                .map(stack -> stack.getValue() + "@" + stack.getKey())
                .collect(Collectors.joining(" "));
    }

    /** Whether every piece stands where it does on another table, with the same piece on top of each stack. */
    boolean isLike(SgfTable other) {
        return Set.copyOf(pieces).equals(Set.copyOf(other.pieces))
                && pieces.stream().allMatch(placed -> topAt(placed.cell()).equals(other.topAt(placed.cell())));
    }

    SgfTable copy() {
        SgfTable copy = new SgfTable();
        copy.pieces.addAll(pieces);
        return copy;
    }

    private static int nearest(int distance) {
        return Math.floorMod(distance + SIZE / 2, SIZE) - SIZE / 2;
    }

    private Optional<String> reference(Cell to, UnaryOperator<Cell> view) {
        for (Direction step : DIRECTIONS) {
            Cell beside = view.apply(new Cell(to.column() - step.columns(), to.row() - step.rows()));
            Optional<String> piece = top(cell -> view.apply(cell).equals(beside));
            if (piece.isPresent()) {
                return Optional.of(step.reference().replace("%s", piece.get()));
            }
        }
        return Optional.empty();
    }

    private Optional<String> top(Predicate<Cell> where) {
        for (Placed placed : pieces) {
            if (where.test(placed.cell())) {
                return Optional.of(placed.piece());
            }
        }
        return Optional.empty();
    }
}
