package org.igroteka.vasarely.eval;

import static org.igroteka.vasarely.board.Pieces.HEXAGON;
import static org.igroteka.vasarely.board.Pieces.OKTA;
import static org.igroteka.vasarely.board.Pieces.ORION;
import static org.igroteka.vasarely.board.Pieces.PENTAGON;
import static org.igroteka.vasarely.board.Pieces.VEGA;

import org.igroteka.search.model.Parameters;
import org.igroteka.search.model.Weights;
import org.igroteka.vasarely.board.Cells;

/**
 * The tables of the evaluation, which the weights file explains. A term is a table's constant plus an index into it. The
 * constant of a table by kind already allows for the first kind that it holds.
 */
final class Term {
    static final String FILE_NAME = "vasarely-weights.txt";
    static final Weights WEIGHTS = new Weights(Parameters.read(FILE_NAME, Term.class::getResourceAsStream));

    static final int HALF_FILES = Cells.SIZE / 2;
    static final int MAX_ATTACKERS = 4;
    static final int MAX_WEAK_CELLS = 5;
    static final int MAX_GAP = 5;
    static final int MAX_PREY = 2;

    private static final int[] VALUES = WEIGHTS.values();
    /** A term is numbered as its middle-game weight; its endgame weight comes a table's length later. */
    private static final int[] ENDGAME_WEIGHTS = new int[VALUES.length];

    private static final int[] PAIRS = new int[VALUES.length];

    static final int TEMPO = table("tempo", 1);
    static final int MATERIAL = byKind("material", VEGA, PENTAGON);

    static final int RANK = table("rank", OKTA * Cells.SIZE) - VEGA * Cells.SIZE;
    static final int FILE = table("file", OKTA * HALF_FILES) - VEGA * HALF_FILES;

    static final int HEXAGON_MOBILITY = table("hexagon-mobility", 7);
    static final int ORION_MOBILITY = table("orion-mobility", 9);
    static final int RHOMBUS_MOBILITY = table("rhombus-mobility", 18);
    static final int QUASAR_MOBILITY = table("quasar-mobility", 19);
    static final int PENTAGON_MOBILITY = table("pentagon-mobility", 18);
    static final int FROM_OWN_OKTA = byKind("from-own-okta", HEXAGON, ORION);
    static final int FROM_ENEMY_OKTA = byKind("from-enemy-okta", HEXAGON, ORION);
    static final int PENTAGON_FROM_ENEMY_OKTA = table("pentagon-from-enemy-okta", 1);
    static final int RHOMBUS_PAIR = table("rhombus-pair", 1);
    static final int RHOMBUS_VEGAS = table("rhombus-vegas", 1);
    static final int RHOMBUS_BLOCKED_VEGAS = table("rhombus-blocked-vegas", 1);
    static final int OPEN_FILE = table("open-file", 1);
    static final int HALF_OPEN_FILE = table("half-open-file", 1);
    static final int OUTPOST = table("outpost", 1);
    static final int BEHIND_VEGA = table("behind-vega", 1);
    static final int SPACE = table("space", 1);

    static final int ISOLATED = table("isolated", 2);
    static final int BACKWARD = table("backward", 2);
    static final int DOUBLED = table("doubled", 1);
    static final int ABREAST = table("abreast", Cells.SIZE);
    static final int SUPPORTED = table("supported", Cells.SIZE);
    static final int CANDIDATE = table("candidate", Cells.SIZE);
    static final int PASSED = table("passed", Cells.SIZE);
    static final int PASSED_FILE = table("passed-file", HALF_FILES);
    static final int PASSED_OWN_OKTA = table("passed-own-okta", Cells.SIZE);
    static final int PASSED_ENEMY_OKTA = table("passed-enemy-okta", Cells.SIZE);
    static final int PASSED_BLOCKED = table("passed-blocked", Cells.SIZE);
    static final int PASSED_SAFE_STEP = table("passed-safe-step", Cells.SIZE);
    static final int PASSED_SAFE_PATH = table("passed-safe-path", Cells.SIZE);
    static final int PASSED_ESCORTED = table("passed-escorted", Cells.SIZE);
    static final int UNSTOPPABLE = table("unstoppable", 1);

    static final int SHELTER = table("shelter", 2 * (MAX_GAP + 1));
    static final int STORM = table("storm", MAX_GAP + 1);
    static final int OKTA_FROM_VEGAS = table("okta-from-vegas", 1);
    static final int OKTA_OPEN_LINES = table("okta-open-lines", 2);
    static final int ZONE_HITS = byKind("zone-hits", HEXAGON, PENTAGON);
    static final int ZONE_ATTACKERS = table("zone-attackers", 2 * (MAX_ATTACKERS + 1));
    static final int ZONE_PRESSURE = table("zone-pressure", 2);
    static final int WEAK_CELLS = table("weak-cells", 2 * (MAX_WEAK_CELLS + 1));
    static final int SAFE_CHECK = byKind("safe-check", ORION, PENTAGON);
    static final int UNSAFE_CHECKS = table("unsafe-checks", 1);
    static final int CHECKS_WITH_ATTACKERS = table("checks-with-attackers", 1);

    static final int VEGA_THREAT = byKind("vega-threat", VEGA, PENTAGON);
    static final int HEXAGON_THREAT = byKind("hexagon-threat", VEGA, PENTAGON);
    static final int MINOR_THREAT = byKind("minor-threat", VEGA, PENTAGON);
    static final int QUASAR_THREAT = byKind("quasar-threat", VEGA, PENTAGON);
    static final int OKTA_THREAT = table("okta-threat", 1);
    static final int HANGING = byKind("hanging", VEGA, PENTAGON);
    static final int PREY = table("prey", 2 * (MAX_PREY + 1));
    static final int PUSH_THREAT = table("push-threat", 1);
    static final int CONTESTED = table("contested", 1);

    private Term() {}

    private static int byKind(String name, int firstKind, int lastKind) {
        return table(name, lastKind - firstKind + 1) - firstKind;
    }

    private static int table(String name, int size) {
        int offset = WEIGHTS.offset(name, 2 * size);
        for (int term = offset; term < offset + size; term++) {
            ENDGAME_WEIGHTS[term] = term + size;
            PAIRS[term] = Tapered.of(VALUES[term], VALUES[term + size]);
        }
        return offset;
    }

    static int limit() {
        return PAIRS.length;
    }

    /** A term's two weights, as {@link Tapered} packs them. */
    static int pair(int term) {
        return PAIRS[term];
    }

    static int endgameWeight(int term) {
        return ENDGAME_WEIGHTS[term];
    }
}
