package org.igroteka.vasarely.eval;

import static org.igroteka.vasarely.board.Cells.DARK;
import static org.igroteka.vasarely.board.Cells.LIGHT;
import static org.igroteka.vasarely.board.Pieces.HEXAGON;
import static org.igroteka.vasarely.board.Pieces.ORION;
import static org.igroteka.vasarely.board.Pieces.PENTAGON;
import static org.igroteka.vasarely.board.Pieces.QUASAR;
import static org.igroteka.vasarely.board.Pieces.RHOMBUS;
import static org.igroteka.vasarely.board.Pieces.VEGA;

import org.igroteka.vasarely.board.Attacks;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;

/** Judges the officers, which are all but Vegas and Oktas: their worth, place and mobility. It fills in the control. */
final class Activity {
    // Counts are taken from a usual value, so that the weights for material keep their plain meaning.
    private static final int USUAL_VEGAS = 6;
    private static final int USUAL_DISTANCE = 5;

    private final Board board;
    private final Control control;
    private final Tally tally;

    // Of the side being judged.
    private int side;
    private int okta;
    private int enemyOkta;
    private int extraVegas;
    private final long[] room = new long[2];
    private final long[] zone = new long[2];

    Activity(Board board, Control control, Tally tally) {
        this.board = board;
        this.control = control;
        this.tally = tally;
    }

    int score(int owner) {
        side = owner;
        okta = board.okta(side);
        enemyOkta = board.okta(side ^ 1);
        extraVegas = board.count(side, VEGA) - USUAL_VEGAS;
        for (int shade = DARK; shade <= LIGHT; shade++) {
            room[shade] =
                    ~(control.by(side ^ 1, VEGA, shade) | board.pieces(side, VEGA, shade) | Cells.only(okta, shade));
            zone[shade] = Regions.of(Regions.ZONE, side ^ 1, enemyOkta, shade);
        }
        boolean pair = board.pieces(side, RHOMBUS, DARK) != 0 && board.pieces(side, RHOMBUS, LIGHT) != 0;
        int score = pair ? tally.of(side, Term.RHOMBUS_PAIR) : 0;
        for (int shade = DARK; shade <= LIGHT; shade++) {
            score += steppers(shade) + rhombuses(shade) + quasars(shade) + pentagons(shade) + posts(shade);
        }
        return score;
    }

    private int steppers(int shade) {
        int score = 0;
        for (long rest = board.pieces(side, HEXAGON, shade); rest != 0; rest &= rest - 1) {
            int cell = Cells.first(rest, shade);
            score += officer(HEXAGON, cell, Attacks.hexagon(cell, shade), Attacks.hexagon(cell, shade ^ 1));
        }
        for (long rest = board.pieces(side, ORION, shade); rest != 0; rest &= rest - 1) {
            int cell = Cells.first(rest, shade);
            score += officer(ORION, cell, 0, Attacks.orion(cell));
        }
        return score;
    }

    private int rhombuses(int shade) {
        int score = 0;
        for (long rest = board.pieces(side, RHOMBUS, shade); rest != 0; rest &= rest - 1) {
            int cell = Cells.first(rest, shade);
            long vegas = board.pieces(side, VEGA, shade);
            long blocked = Cells.shift(vegas, shade, Cells.forward(side)) & board.occupied(shade ^ 1);
            long occupied = board.occupied(shade) ^ board.pieces(side, PENTAGON, shade);
            score += officer(RHOMBUS, cell, Attacks.rhombus(cell, occupied), 0)
                    + tally.of(side, Term.RHOMBUS_VEGAS, Long.bitCount(vegas))
                    + tally.of(side, Term.RHOMBUS_BLOCKED_VEGAS, Long.bitCount(blocked));
        }
        return score;
    }

    private int quasars(int shade) {
        int score = 0;
        for (long rest = board.pieces(side, QUASAR, shade); rest != 0; rest &= rest - 1) {
            int cell = Cells.first(rest, shade);
            // A Quasar sees through its twin and its Pentagon, which it backs up.
            long dark = board.occupied(DARK) ^ board.straightSliders(side, DARK);
            long light = board.occupied(LIGHT) ^ board.straightSliders(side, LIGHT);
            score += officer(
                    QUASAR,
                    cell,
                    Attacks.quasar(cell, shade, dark, light),
                    Attacks.quasar(cell, shade ^ 1, dark, light));
            if (!hasVegaAhead(side, cell)) {
                score += tally.of(side, hasVegaAhead(side ^ 1, cell) ? Term.HALF_OPEN_FILE : Term.OPEN_FILE);
            }
        }
        return score;
    }

    private boolean hasVegaAhead(int owner, int cell) {
        return Regions.meets(
                Regions.AHEAD, side, cell, board.pieces(owner, VEGA, DARK), board.pieces(owner, VEGA, LIGHT));
    }

    private int pentagons(int shade) {
        int score = 0;
        for (long rest = board.pieces(side, PENTAGON, shade); rest != 0; rest &= rest - 1) {
            int cell = Cells.first(rest, shade);
            long dark = board.occupied(DARK);
            long light = board.occupied(LIGHT);
            long same = Attacks.quasar(cell, shade, dark, light) | Attacks.rhombus(cell, board.occupied(shade));
            score += officer(PENTAGON, cell, same, Attacks.quasar(cell, shade ^ 1, dark, light));
        }
        return score;
    }

    /** What is judged alike for every kind, given the piece's attacks on its own shade and on the other. */
    private int officer(int kind, int cell, long same, long other) {
        int shade = Cells.shade(cell);
        int mobility = Long.bitCount(same & room[shade]) + Long.bitCount(other & room[shade ^ 1]);
        int hits = Long.bitCount(same & zone[shade]) + Long.bitCount(other & zone[shade ^ 1]);
        control.add(side, kind, shade, same);
        control.add(side, kind, shade ^ 1, other);
        control.addZoneHits(side, hits);
        return tally.of(side, Term.MATERIAL + kind)
                + tally.of(side, Term.WITH_VEGAS + kind, extraVegas)
                + tally.placed(side, kind, cell)
                + tally.of(side, mobilityTerm(kind, mobility))
                + tally.of(side, Term.ZONE_HITS + kind, hits)
                + tally.of(side, Term.FROM_OWN_OKTA + kind, Regions.distance(cell, okta) - USUAL_DISTANCE)
                + tally.of(side, Term.FROM_ENEMY_OKTA + kind, Regions.distance(cell, enemyOkta) - USUAL_DISTANCE);
    }

    private static int mobilityTerm(int kind, int mobility) {
        return switch (kind) {
            case HEXAGON -> Term.HEXAGON_MOBILITY + mobility;
            case ORION -> Term.ORION_MOBILITY + mobility;
            case RHOMBUS -> Term.RHOMBUS_MOBILITY + mobility;
            case QUASAR -> Term.QUASAR_MOBILITY + mobility;
            default -> Term.PENTAGON_MOBILITY + mobility / 2;
        };
    }

    /** Hexagons, Orions and Rhombuses that Vegas support or screen. */
    private int posts(int shade) {
        long minors = board.pieces(side, HEXAGON, shade)
                | board.pieces(side, ORION, shade)
                | board.pieces(side, RHOMBUS, shade);
        long screened = Cells.shift(minors, shade, Cells.forward(side)) & board.pieces(side, VEGA, shade ^ 1);
        int score = tally.of(side, Term.BEHIND_VEGA, Long.bitCount(screened));
        long enemyDark = board.pieces(side ^ 1, VEGA, DARK);
        long enemyLight = board.pieces(side ^ 1, VEGA, LIGHT);
        long advanced = minors & control.by(side, VEGA, shade) & Regions.farHalf(side, shade);
        for (; advanced != 0; advanced &= advanced - 1) {
            if (!Regions.meets(Regions.FLANKS_AHEAD, side, Cells.first(advanced, shade), enemyDark, enemyLight)) {
                score += tally.of(side, Term.OUTPOST);
            }
        }
        return score;
    }
}
