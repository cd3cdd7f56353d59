package org.igroteka.vasarely.view;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.igroteka.core.Position;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Pieces;
import org.igroteka.vasarely.board.Survey;
import org.igroteka.vasarely.rules.VasarelyPosition;

/** How one side stands in a position, apart from material. */
record Standing(Board board, int side) {
    private static final int CENTRE_FROM = 3;
    private static final int CENTRE_TO = 6;

    Standing(Position position, int side) {
        this(VasarelyPosition.of(position).board(), side);
    }

    List<String> okta() {
        return List.of(Cells.name(board.okta(side)));
    }

    int attacksRoundOkta() {
        return attacks(side ^ 1, cell -> Cells.distance(cell, board.okta(side)) <= 1);
    }

    int shelter() {
        int okta = board.okta(side);
        return (int) vegas(side).stream()
                .filter(vega -> filesApart(vega, okta) <= 1 && isAhead(vega, okta) && Cells.distance(vega, okta) <= 2)
                .count();
    }

    List<String> weakVegas() {
        List<Integer> vegas = vegas(side);
        return vegas.stream()
                .filter(vega -> vegas.stream().noneMatch(other -> filesApart(vega, other) == 1)
                        || vegas.stream().anyMatch(other -> filesApart(vega, other) == 0 && isAhead(other, vega)))
                .map(Cells::name)
                .toList();
    }

    /** The steps that the leading passed Vega needs to promote, or 0 if there is none. */
    int passerSteps() {
        return vegas(side).stream()
                .filter(vega -> vegas(side ^ 1).stream()
                        .noneMatch(other -> filesApart(vega, other) <= 1 && isAhead(other, vega)))
                .mapToInt(vega -> Cells.SIZE - 1 - Cells.rankFor(side, vega))
                .min()
                .orElse(0);
    }

    int attacksOnCentre() {
        return attacks(side, cell -> isCentral(Cells.file(cell)) && isCentral(Cells.rank(cell)));
    }

    /** The cells not its own that each piece but the Vegas and the Okta attacks, added up. */
    int reach() {
        int sum = 0;
        for (int cell : Cells.all()) {
            if (board.pieceAt(cell) == Pieces.NONE || Pieces.side(board.pieceAt(cell)) != side) {
                for (int from : Survey.attackers(board, side, cell)) {
                    int kind = Pieces.kind(board.pieceAt(from));
                    sum += kind == Pieces.VEGA || kind == Pieces.OKTA ? 0 : 1;
                }
            }
        }
        return sum;
    }

    private int attacks(int attacker, IntPredicate zone) {
        return Arrays.stream(Cells.all())
                .filter(zone)
                .map(cell -> Survey.attackers(board, attacker, cell).size())
                .sum();
    }

    private List<Integer> vegas(int owner) {
        return Survey.cellsOf(board, owner, Pieces.VEGA);
    }

    private boolean isAhead(int cell, int of) {
        return Cells.rankFor(side, cell) > Cells.rankFor(side, of);
    }

    private static int filesApart(int one, int other) {
        return Math.abs(Cells.file(one) - Cells.file(other));
    }

    private static boolean isCentral(int line) {
        return line >= CENTRE_FROM && line <= CENTRE_TO;
    }
}
