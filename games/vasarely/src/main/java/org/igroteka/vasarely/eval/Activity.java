package org.igroteka.vasarely.eval;

import static org.igroteka.vasarely.board.Cells.DARK;
import static org.igroteka.vasarely.board.Cells.LIGHT;
import static org.igroteka.vasarely.board.Pieces.HEXAGON;
import static org.igroteka.vasarely.board.Pieces.ORION;
import static org.igroteka.vasarely.board.Pieces.PENTAGON;
import static org.igroteka.vasarely.board.Pieces.QUASAR;
import static org.igroteka.vasarely.board.Pieces.RHOMBUS;

import org.igroteka.vasarely.board.Attacks;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;

/** Judges one side's officers, which are all but Vegas and Oktas: their worth, place and mobility. */
final class Activity {
    /** Distances count from this, so that the weights for material keep their plain meaning. */
    private static final int USUAL_DISTANCE = 5;

    private final Board board;
    private final TermScorer scorer;
    private final int side;
    private final Control dark;
    private final Control light;
    private int zoneAttackers;
    private int zoneHits;

    Activity(Board board, TermScorer scorer, Control dark) {
        this.board = board;
        this.scorer = scorer;
        this.side = dark.side;
        this.dark = dark;
        this.light = dark.twin();
    }

    /** Also adds the officers' attacks to the side's control. */
    int score() {
        zoneAttackers = 0;
        zoneHits = 0;
        boolean pair = board.pieces(side, RHOMBUS, DARK) != 0 && board.pieces(side, RHOMBUS, LIGHT) != 0;
        return (pair ? scorer.of(side, Term.RHOMBUS_PAIR) : 0)
                + minors(dark, light)
                + minors(light, dark)
                + majors(dark)
                + majors(light);
    }

    /** How many officers attack the cells round the enemy Okta. */
    int zoneAttackers() {
        return zoneAttackers;
    }

    /** How many attacks they make there. */
    int zoneHits() {
        return zoneHits;
    }

    /** The Hexagons, Orions and Rhombuses that stand on the shade of {@code same}. */
    private int minors(Control same, Control other) {
        int shade = same.shade;
        long hexagons = board.pieces(side, HEXAGON, shade);
        long orions = board.pieces(side, ORION, shade);
        long rhombuses = board.pieces(side, RHOMBUS, shade);
        int score = posts(same, other, hexagons | orions | rhombuses);
        for (; hexagons != 0; hexagons &= hexagons - 1) {
            score += hexagon(Cells.first(hexagons, shade), same, other);
        }
        for (; orions != 0; orions &= orions - 1) {
            score += orion(Cells.first(orions, shade), other);
        }
        for (; rhombuses != 0; rhombuses &= rhombuses - 1) {
            score += rhombus(Cells.first(rhombuses, shade), same, other);
        }
        return score;
    }

    private int majors(Control same) {
        int score = 0;
        for (long rest = board.pieces(side, QUASAR, same.shade); rest != 0; rest &= rest - 1) {
            score += quasar(Cells.first(rest, same.shade));
        }
        for (long rest = board.pieces(side, PENTAGON, same.shade); rest != 0; rest &= rest - 1) {
            score += pentagon(Cells.first(rest, same.shade), same);
        }
        return score;
    }

    private int hexagon(int cell, Control same, Control other) {
        long onSame = Attacks.hexagon(cell, same.shade);
        long onOther = Attacks.hexagon(cell, other.shade);
        same.byHexagons |= onSame;
        other.byHexagons |= onOther;
        return scorer.of(side, Term.HEXAGON_MOBILITY + same.add(onSame) + other.add(onOther))
                + officer(HEXAGON, cell, same.hits(onSame) + other.hits(onOther))
                + nearness(HEXAGON, cell);
    }

    private int orion(int cell, Control other) {
        long attacks = Attacks.orion(cell);
        other.byOrions |= attacks;
        return scorer.of(side, Term.ORION_MOBILITY + other.add(attacks))
                + officer(ORION, cell, other.hits(attacks))
                + nearness(ORION, cell);
    }

    private int rhombus(int cell, Control same, Control other) {
        long attacks = Attacks.rhombus(cell, same.occupied ^ board.pieces(side, PENTAGON, same.shade));
        long blocked = Cells.shift(same.vegas, same.shade, Cells.forward(side)) & other.occupied;
        same.byRhombuses |= attacks;
        return scorer.of(side, Term.RHOMBUS_MOBILITY + same.add(attacks))
                + officer(RHOMBUS, cell, same.hits(attacks))
                + scorer.of(side, Term.RHOMBUS_VEGAS, Long.bitCount(same.vegas))
                + scorer.of(side, Term.RHOMBUS_BLOCKED_VEGAS, Long.bitCount(blocked));
    }

    /** A Quasar sees through its twin and its Pentagon, which it backs up. */
    private int quasar(int cell) {
        long darkBlockers = dark.occupied ^ board.straightSliders(side, DARK);
        long lightBlockers = light.occupied ^ board.straightSliders(side, LIGHT);
        long onDark = Attacks.quasar(cell, DARK, darkBlockers, lightBlockers);
        long onLight = Attacks.quasar(cell, LIGHT, darkBlockers, lightBlockers);
        dark.byQuasars |= onDark;
        light.byQuasars |= onLight;
        int score = scorer.of(side, Term.QUASAR_MOBILITY + dark.add(onDark) + light.add(onLight))
                + officer(QUASAR, cell, dark.hits(onDark) + light.hits(onLight));
        if (Regions.meets(Regions.AHEAD, side, cell, dark.vegas, light.vegas)) {
            return score;
        }
        boolean opposed = Regions.meets(Regions.AHEAD, side, cell, dark.enemy().vegas, light.enemy().vegas);
        return score + scorer.of(side, opposed ? Term.HALF_OPEN_FILE : Term.OPEN_FILE);
    }

    private int pentagon(int cell, Control same) {
        long diagonals = Attacks.rhombus(cell, same.occupied);
        long onDark = Attacks.quasar(cell, DARK, dark.occupied, light.occupied) | (same.shade == DARK ? diagonals : 0);
        long onLight =
                Attacks.quasar(cell, LIGHT, dark.occupied, light.occupied) | (same.shade == DARK ? 0 : diagonals);
        dark.byPentagons |= onDark;
        light.byPentagons |= onLight;
        return scorer.of(side, Term.PENTAGON_MOBILITY + ((dark.add(onDark) + light.add(onLight)) >> 1))
                + officer(PENTAGON, cell, dark.hits(onDark) + light.hits(onLight))
                + scorer.of(side, Term.PENTAGON_FROM_ENEMY_OKTA, distance(cell, side ^ 1));
    }

    private int officer(int kind, int cell, int hits) {
        zoneAttackers += Integer.signum(hits);
        zoneHits += hits;
        return scorer.placed(side, kind, cell) + scorer.of(side, Term.ZONE_HITS + kind, hits);
    }

    private int nearness(int kind, int cell) {
        return scorer.of(side, Term.FROM_OWN_OKTA + kind, distance(cell, side))
                + scorer.of(side, Term.FROM_ENEMY_OKTA + kind, distance(cell, side ^ 1));
    }

    private int distance(int cell, int owner) {
        return Regions.distance(board.okta(owner), cell) - USUAL_DISTANCE;
    }

    /** The minor pieces that Vegas support or screen. */
    private int posts(Control same, Control other, long minors) {
        long screened = Cells.shift(minors, same.shade, Cells.forward(side)) & other.vegas;
        int score = scorer.of(side, Term.BEHIND_VEGA, Long.bitCount(screened));
        for (long rest = minors & same.byVegas & same.farHalf; rest != 0; rest &= rest - 1) {
            if (!Regions.meets(
                    Regions.FLANKS_AHEAD,
                    side,
                    Cells.first(rest, same.shade),
                    dark.enemy().vegas,
                    light.enemy().vegas)) {
                score += scorer.of(side, Term.OUTPOST);
            }
        }
        return score;
    }
}
