package org.igroteka.vasarely.eval;

import static org.igroteka.vasarely.board.Cells.DARK;
import static org.igroteka.vasarely.board.Cells.LIGHT;
import static org.igroteka.vasarely.board.Pieces.HEXAGON;
import static org.igroteka.vasarely.board.Pieces.ORION;
import static org.igroteka.vasarely.board.Pieces.PENTAGON;
import static org.igroteka.vasarely.board.Pieces.QUASAR;
import static org.igroteka.vasarely.board.Pieces.RHOMBUS;

import org.igroteka.search.network.Block;
import org.igroteka.vasarely.board.Attacks;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;

/** The features of one side's officers, which are all but Vegas and Oktas: their place, mobility and post. */
final class OfficerFeatures {
    static final int KINDS = PENTAGON - HEXAGON + 1;

    static final Block PLACE = OktaFeatures.VEGAS.then(KINDS, Cells.SIZE, Regions.HALF_FILES);
    /** By the cells that it may go to, by its attacks round the enemy Okta. */
    static final Block MOBILITY = PLACE.then(KINDS, 18, 4);

    static final Block FROM_ENEMY_OKTA = MOBILITY.then(KINDS, Regions.BEARINGS, 1);
    /** By how it stands among the Vegas, by its distance from its own Okta. */
    static final Block POST = FROM_ENEMY_OKTA.then(KINDS, 12, 7);

    private final Board board;
    private final Inputs inputs;
    private final int side;
    private final Control dark;
    private final Control light;
    private int zoneAttackers;
    private int zoneHits;

    OfficerFeatures(Board board, Inputs inputs, Control dark) {
        this.board = board;
        this.inputs = inputs;
        this.side = dark.side;
        this.dark = dark;
        this.light = dark.twin();
    }

    /** Also adds the officers' attacks to the side's control. */
    void read() {
        zoneAttackers = 0;
        zoneHits = 0;
        read(dark, light);
        read(light, dark);
    }

    /** How many officers attack the cells round the enemy Okta. */
    int zoneAttackers() {
        return zoneAttackers;
    }

    /** How many attacks they make there. */
    int zoneHits() {
        return zoneHits;
    }

    /** The officers that stand on the shade of {@code same}. */
    private void read(Control same, Control other) {
        int shade = same.shade;
        for (long rest = board.pieces(side, HEXAGON, shade); rest != 0; rest &= rest - 1) {
            hexagon(Cells.first(rest, shade), same, other);
        }
        for (long rest = board.pieces(side, ORION, shade); rest != 0; rest &= rest - 1) {
            orion(Cells.first(rest, shade), same, other);
        }
        for (long rest = board.pieces(side, RHOMBUS, shade); rest != 0; rest &= rest - 1) {
            rhombus(Cells.first(rest, shade), same, other);
        }
        for (long rest = board.pieces(side, QUASAR, shade); rest != 0; rest &= rest - 1) {
            quasar(Cells.first(rest, shade));
        }
        for (long rest = board.pieces(side, PENTAGON, shade); rest != 0; rest &= rest - 1) {
            pentagon(Cells.first(rest, shade), same);
        }
    }

    private void hexagon(int cell, Control same, Control other) {
        long onSame = Attacks.hexagon(cell, same.shade);
        long onOther = Attacks.hexagon(cell, other.shade);
        same.byHexagons |= onSame;
        other.byHexagons |= onOther;
        int mobility = same.add(onSame) + other.add(onOther);
        add(HEXAGON, cell, mobility, same.hits(onSame) + other.hits(onOther), cover(cell, same, other));
    }

    private void orion(int cell, Control same, Control other) {
        long attacks = Attacks.orion(cell);
        other.byOrions |= attacks;
        add(ORION, cell, other.add(attacks), other.hits(attacks), cover(cell, same, other));
    }

    private void rhombus(int cell, Control same, Control other) {
        long attacks = Attacks.rhombus(cell, same.occupied ^ board.pieces(side, PENTAGON, same.shade));
        long blocked = Cells.shift(same.vegas, same.shade, Cells.forward(side)) & other.occupied;
        same.byRhombuses |= attacks;
        int hindrance = Math.min(5, Long.bitCount(same.vegas) + Long.bitCount(blocked));
        add(RHOMBUS, cell, same.add(attacks), same.hits(attacks), 2 * hindrance + holds(same.byVegas, cell));
    }

    /** A Quasar sees through its twin and its Pentagon, which it backs up. */
    private void quasar(int cell) {
        long darkBlockers = dark.occupied ^ board.straightSliders(side, DARK);
        long lightBlockers = light.occupied ^ board.straightSliders(side, LIGHT);
        long onDark = Attacks.quasar(cell, DARK, darkBlockers, lightBlockers);
        long onLight = Attacks.quasar(cell, LIGHT, darkBlockers, lightBlockers);
        int linked = any((onDark & board.straightSliders(side, DARK)) | (onLight & board.straightSliders(side, LIGHT)));
        dark.byQuasars |= onDark;
        light.byQuasars |= onLight;
        int mobility = dark.add(onDark) + light.add(onLight);
        add(QUASAR, cell, mobility, dark.hits(onDark) + light.hits(onLight), 4 * linked + vegasAhead(cell));
    }

    private void pentagon(int cell, Control same) {
        long diagonals = Attacks.rhombus(cell, same.occupied);
        long onDark = Attacks.quasar(cell, DARK, dark.occupied, light.occupied) | (same.shade == DARK ? diagonals : 0);
        long onLight =
                Attacks.quasar(cell, LIGHT, dark.occupied, light.occupied) | (same.shade == DARK ? 0 : diagonals);
        dark.byPentagons |= onDark;
        light.byPentagons |= onLight;
        int mobility = (dark.add(onDark) + light.add(onLight)) >> 1;
        add(PENTAGON, cell, mobility, dark.hits(onDark) + light.hits(onLight), vegasAhead(cell));
    }

    private void add(int kind, int cell, int mobility, int hits, int post) {
        zoneAttackers += Integer.signum(hits);
        zoneHits += hits;
        int officer = kind - HEXAGON;
        inputs.add(
                side,
                PLACE.input(officer, Regions.rank(side, cell), Regions.halfFile(cell)),
                MOBILITY.input(officer, mobility, hits),
                FROM_ENEMY_OKTA.input(officer, Regions.bearing(side ^ 1, board.okta(side ^ 1), cell), 0),
                POST.input(officer, post, Regions.distance(board.okta(side), cell) - 1));
    }

    /** Three bits: whether a Vega supports the piece, whether one screens it, and whether an enemy's could chase it. */
    private int cover(int cell, Control same, Control other) {
        long chasers = (Regions.of(Regions.FLANKS_AHEAD, side, cell, DARK) & dark.enemy().vegas)
                | (Regions.of(Regions.FLANKS_AHEAD, side, cell, LIGHT) & light.enemy().vegas);
        long screen = Cells.shift(Cells.bit(cell), same.shade, Cells.forward(side)) & other.vegas;
        return holds(same.byVegas, cell) + 2 * any(screen) + 4 * any(chasers);
    }

    /** Two bits: whether the side's own Vega stands ahead on the file, and whether the enemy's does. */
    private int vegasAhead(int cell) {
        long darkAhead = Regions.of(Regions.AHEAD, side, cell, DARK);
        long lightAhead = Regions.of(Regions.AHEAD, side, cell, LIGHT);
        return any((darkAhead & dark.vegas) | (lightAhead & light.vegas))
                + 2 * any((darkAhead & dark.enemy().vegas) | (lightAhead & light.enemy().vegas));
    }

    private static int holds(long word, int cell) {
        return (int) (word >>> (cell >> 1)) & 1;
    }

    /** 1 unless a word is empty, with no branch to mispredict. */
    static int any(long word) {
        return (int) ((word | -word) >>> (Long.SIZE - 1));
    }
}
