package org.igroteka.vasarely.eval;

import static org.igroteka.vasarely.board.Cells.DARK;
import static org.igroteka.vasarely.board.Cells.LIGHT;
import static org.igroteka.vasarely.board.Pieces.VEGA;

import org.igroteka.search.network.Block;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Pieces;

/** The features that depend on one Okta and the Vegas: its place, its shelter, and where each Vega lies from it. */
final class OktaFeatures {
    private static final int MAX_GAP = 5;

    static final Block PLACE = VegaFeatures.STRUCTURE.then(Cells.SIZE, Regions.HALF_FILES, 1);
    /** The Okta's own file, the one towards the edge or the other, by the gap to its own Vega by that to the enemy's. */
    static final Block SHELTER = PLACE.then(3, MAX_GAP + 1, MAX_GAP + 1);
    /** Its own Vega or the enemy's, by its bearing. */
    static final Block VEGAS = SHELTER.then(2, Regions.BEARINGS, 1);

    private final Board board;
    private final Inputs inputs;

    OktaFeatures(Board board, Inputs inputs) {
        this.board = board;
        this.inputs = inputs;
    }

    void read(int side) {
        int okta = board.okta(side);
        inputs.add(side, PLACE.input(Regions.rank(side, okta), Regions.halfFile(okta), 0));
        int middle = Regions.innerFile(okta);
        for (int file = middle - 1; file <= middle + 1; file++) {
            int foot = Cells.at(file, Cells.rank(okta));
            int row = foot == okta ? 0 : Regions.halfFile(foot) < Regions.halfFile(okta) ? 1 : 2;
            inputs.add(side, SHELTER.input(row, gap(side, foot, side), gap(side, foot, side ^ 1)));
        }
        for (int owner = Pieces.WARM; owner <= Pieces.COOL; owner++) {
            for (int shade = DARK; shade <= LIGHT; shade++) {
                for (long rest = board.pieces(owner, VEGA, shade); rest != 0; rest &= rest - 1) {
                    inputs.add(
                            side, VEGAS.input(owner ^ side, Regions.bearing(side, okta, Cells.first(rest, shade)), 0));
                }
            }
        }
    }

    /** How far ahead of a cell the owner's first Vega stands, or the greatest gap if it is no nearer. */
    private int gap(int side, int foot, int owner) {
        int reach = Math.min(MAX_GAP, Cells.SIZE - Regions.rank(side, foot));
        for (int gap = 0; gap < reach; gap++) {
            if (board.pieceAt(foot + gap * Cells.forward(side)) == Pieces.of(owner, VEGA)) {
                return gap;
            }
        }
        return MAX_GAP;
    }
}
