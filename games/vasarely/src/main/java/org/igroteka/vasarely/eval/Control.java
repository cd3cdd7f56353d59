package org.igroteka.vasarely.eval;

import java.util.Arrays;
import org.igroteka.vasarely.board.Attacks;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Pieces;

/**
 * What one side holds and attacks on one shade, gathered once for an evaluation. The four are linked to each other, and
 * keep their words in fields, which need no bounds check.
 */
final class Control {
    final int side;
    final int shade;

    /** By either side. */
    long occupied;

    long pieces;
    long vegas;
    long okta;

    long byVegas;
    long byHexagons;
    long byOrions;
    long byRhombuses;
    long byQuasars;
    long byPentagons;
    long byOkta;
    long byAny;
    long byTwo;

    /** The cells that count towards mobility. */
    private long room;
    /** The cells round the enemy Okta. */
    private long zone;

    private Control twin = this;
    private Control enemy = this;

    private Control(int side, int shade) {
        this.side = side;
        this.shade = shade;
    }

    /** Makes all four, and returns the warm side's for the dark cells. */
    static Control linked() {
        Control[] all = new Control[4];
        Arrays.setAll(all, i -> new Control(i / 2, i % 2));
        for (int i = 0; i < all.length; i++) {
            all[i].twin = all[i ^ 1];
            all[i].enemy = all[i ^ 2];
        }
        return all[0];
    }

    /** The same side's, on the other shade. */
    Control twin() {
        return twin;
    }

    /** The other side's, on the same shade. */
    Control enemy() {
        return enemy;
    }

    /** Starts both sides afresh on this shade, with the attacks of their Vegas and Oktas. */
    void beginBoth(Board board) {
        begin(board);
        enemy.begin(board);
        occupied = pieces | enemy.pieces;
        enemy.occupied = occupied;
        room = ~(enemy.byVegas | vegas | okta);
        enemy.room = ~(byVegas | enemy.vegas | enemy.okta);
    }

    private void begin(Board board) {
        pieces = board.all(side, shade);
        vegas = board.pieces(side, Pieces.VEGA, shade);
        okta = board.pieces(side, Pieces.OKTA, shade);
        byVegas = Attacks.vegas(side, vegas);
        byHexagons = 0;
        byOrions = 0;
        byRhombuses = 0;
        byQuasars = 0;
        byPentagons = 0;
        byOkta = Attacks.okta(board.okta(side), shade);
        byAny = byVegas | byOkta;
        byTwo = byVegas & byOkta;
        enemy.zone = Regions.of(Regions.ZONE, side, board.okta(side), shade);
    }

    /** Adds one officer's attacks, and returns how many of them count towards its mobility. */
    int add(long attacks) {
        byTwo |= byAny & attacks;
        byAny |= attacks;
        return Long.bitCount(attacks & room);
    }

    /** How many of these attacks fall round the enemy Okta. */
    int hits(long attacks) {
        return Long.bitCount(attacks & zone);
    }

    boolean attacks(int cell) {
        return ((Cells.shade(cell) == shade ? byAny : twin.byAny) & Cells.bit(cell)) != 0;
    }

    long officers() {
        return pieces & ~vegas & ~okta;
    }

    /** The cells held by a Vega, or by two pieces against one. */
    long firm() {
        return byVegas | (byTwo & ~enemy.byTwo);
    }

    /** The attacked cells that only the enemy Okta or Pentagon defends, if anything. */
    long soft() {
        return byAny & ~enemy.byTwo & (~enemy.byAny | enemy.byOkta | enemy.byPentagons);
    }
}
