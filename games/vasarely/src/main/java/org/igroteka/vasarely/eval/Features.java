package org.igroteka.vasarely.eval;

import static org.igroteka.vasarely.board.Cells.DARK;
import static org.igroteka.vasarely.board.Cells.LIGHT;
import static org.igroteka.vasarely.board.Pieces.HEXAGON;
import static org.igroteka.vasarely.board.Pieces.ORION;
import static org.igroteka.vasarely.board.Pieces.PENTAGON;
import static org.igroteka.vasarely.board.Pieces.QUASAR;
import static org.igroteka.vasarely.board.Pieces.RHOMBUS;
import static org.igroteka.vasarely.board.Pieces.VEGA;

import java.util.List;
import org.igroteka.search.network.Block;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Pieces;

/**
 * A position as the network sees it. Features that say how pieces stand to each other are learned from far fewer games
 * than bare cells, and none changes when the board is mirrored.
 */
final class Features {
    /** A side's Vegas, by its prospects of winning with a lead. */
    private static final Block VEGAS = PasserFeatures.STOPPERS.then(Cells.SIZE + 1, Endgames.PROSPECTS, 1);
    /** Its Hexagons and Orions, by the shades of its Rhombuses, by its Quasars and Pentagon. */
    private static final Block OFFICERS = VEGAS.then(9, 3, 6);
    /** Where the enemy Okta lies from its own, by whether it is to move. */
    private static final Block OPPOSITION = OFFICERS.then(Regions.BEARINGS, 2, 1);

    static final List<Block> BLOCKS = List.of(
            VegaFeatures.PLACE,
            VegaFeatures.STRUCTURE,
            OktaFeatures.PLACE,
            OktaFeatures.SHELTER,
            OktaFeatures.VEGAS,
            OfficerFeatures.PLACE,
            OfficerFeatures.MOBILITY,
            OfficerFeatures.FROM_ENEMY_OKTA,
            OfficerFeatures.POST,
            AssaultFeatures.PRESSURE,
            AssaultFeatures.WEAKNESS,
            AssaultFeatures.CHECKS,
            AssaultFeatures.EXPOSURE,
            ThreatFeatures.TARGET,
            ThreatFeatures.PREY,
            PasserFeatures.PATH,
            PasserFeatures.RACE,
            PasserFeatures.STOPPERS,
            VEGAS,
            OFFICERS,
            OPPOSITION);

    static final int COUNT = OPPOSITION.end();

    final Inputs inputs = new Inputs();
    final VegaFeatures vegas;
    final OktaFeatures oktas;

    private final Board board;
    private final Control warm = Control.linked();
    private final Control cool = warm.enemy();
    private final OfficerFeatures warmOfficers;
    private final OfficerFeatures coolOfficers;
    private final AssaultFeatures assault;
    private final ThreatFeatures threats;
    private final PasserFeatures passers;

    Features(Board board) {
        this.board = board;
        vegas = new VegaFeatures(board, inputs);
        oktas = new OktaFeatures(board, inputs);
        warmOfficers = new OfficerFeatures(board, inputs, warm);
        coolOfficers = new OfficerFeatures(board, inputs, cool);
        assault = new AssaultFeatures(board, inputs);
        threats = new ThreatFeatures(board, inputs);
        passers = new PasserFeatures(board, inputs);
    }

    Inputs readAll() {
        inputs.size = 0;
        vegas.read();
        oktas.read(Pieces.WARM);
        oktas.read(Pieces.COOL);
        readPieces(vegas.passed(DARK), vegas.passed(LIGHT));
        return inputs;
    }

    /** Adds all that depends on more than the Vegas and Oktas, given the passed Vegas. */
    void readPieces(long darkPassed, long lightPassed) {
        warm.beginBoth(board);
        warm.twin().beginBoth(board);
        warmOfficers.read();
        coolOfficers.read();
        readSide(warm, warmOfficers, darkPassed, lightPassed);
        readSide(cool, coolOfficers, darkPassed, lightPassed);
    }

    private void readSide(Control dark, OfficerFeatures officers, long darkPassed, long lightPassed) {
        assault.read(dark, officers);
        threats.read(dark);
        passers.read(dark, darkPassed);
        passers.read(dark.twin(), lightPassed);
        int side = dark.side;
        int shades = OfficerFeatures.any(board.pieces(side, RHOMBUS, DARK))
                + OfficerFeatures.any(board.pieces(side, RHOMBUS, LIGHT));
        int minors = 3 * Math.min(2, board.count(side, HEXAGON)) + Math.min(2, board.count(side, ORION));
        int majors = 3 * Math.min(1, board.count(side, PENTAGON)) + Math.min(2, board.count(side, QUASAR));
        inputs.add(side, VEGAS.input(board.count(side, VEGA), Endgames.prospects(board, side), 0));
        inputs.add(side, OFFICERS.input(minors, shades, majors));
        int bearing = Regions.bearing(side, board.okta(side), board.okta(side ^ 1));
        inputs.add(side, OPPOSITION.input(bearing, board.side() ^ side ^ 1, 0));
    }
}
