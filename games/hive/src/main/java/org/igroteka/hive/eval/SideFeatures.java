package org.igroteka.hive.eval;

import static java.lang.Integer.bitCount;
import static org.igroteka.hive.board.Grid.first;
import static org.igroteka.hive.board.Grid.neighbour;

import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Grid;
import org.igroteka.hive.board.Pieces;
import org.igroteka.hive.board.Ring;
import org.igroteka.hive.board.Throws;

/** The counted features of one side: its forces, and the siege of its queen. */
final class SideFeatures {
    static final int SLOTS = 9;

    private static final int UNDER_ENEMY = 0;
    private static final int UNDER_FRIEND = 1;
    private static final int PINNED = 2;
    private static final int STUCK = 3;
    private static final int FREE = 4;

    private static final int NO_THROWER = 0;
    private static final int THROWER_HEMMED_IN = 1;
    private static final int QUEEN_HELD = 2;
    private static final int CAN_ESCAPE = 3;

    private static final int FILLS = Grid.DIRECTIONS;
    /** Free pieces by pieces in hand, in threes. */
    private static final Block FORCES = PieceFeatures.TOUCHING.then(9, 5, 1);
    /** Free ants by ants in hand. */
    private static final Block ANTS = FORCES.then(5, 4, 1);
    /** Cells open for placing by pieces in hand, in threes. */
    private static final Block PLACES = ANTS.then(9, 5, 1);
    /** With the queen in hand, the pieces placed. */
    private static final Block QUEEN_IN_HAND = PLACES.then(4, 1, 1);
    /** Filled sides by the defenders that can leave one by the queen's state. */
    private static final Block CROWD = QUEEN_IN_HAND.then(FILLS, 3, FREE + 1);
    /** Filled sides by empty ones behind a gate by attackers. */
    private static final Block ASSAULT = CROWD.then(FILLS, 3, 5);
    /** Filled sides by the chance of being thrown clear by enemy throwers alongside. */
    private static final Block RESCUE = ASSAULT.then(FILLS, CAN_ESCAPE + 1, 2);
    /** Filled sides by empty ones that an attacker reaches by those where the enemy can place. */
    private static final Block BREACHES = RESCUE.then(FILLS, 4, 3);
    /** Sides still to be won by the enemy's spare free pieces by its pieces in hand, in threes. */
    private static final Block RESERVES = BREACHES.then(FILLS + 1, 6, 3);
    /** The pattern of the filled sides. */
    static final Block SHAPE = RESERVES.then(Grid.FULL_RING + 1, 1, 1);

    /** For each ring, the least of its twelve rotations and reflections. */
    private static final int[] SHAPES = new int[Grid.FULL_RING + 1];

    static {
        for (int ring = 0; ring <= Grid.FULL_RING; ring++) {
            int mirrored = Integer.reverse(ring) >>> (Integer.SIZE - Grid.DIRECTIONS);
            SHAPES[ring] = ring;
            for (int turn = 0; turn < Grid.DIRECTIONS; turn++) {
                SHAPES[ring] = Math.min(SHAPES[ring], Math.min(Ring.turned(ring, turn), Ring.turned(mirrored, turn)));
            }
        }
    }

    private final Board board;
    private final Survey survey;

    SideFeatures(Board board, Survey survey) {
        this.board = board;
        this.survey = survey;
    }

    void read(int colour, int[] slots, int at) {
        int own = Pieces.ofColour(colour);
        int antsInHand = bitCount(board.inHand() & own & Pieces.ofKind(Pieces.ANT));
        slots[at] = FORCES.input(bitCount(survey.free() & own), handInThrees(colour), 0);
        slots[at + 1] = ANTS.input(bitCount(survey.ants() & own), antsInHand, 0);
        slots[at + 2] = PLACES.input(board.places(colour), handInThrees(colour), 0);
        if (board.hasQueenDown(colour)) {
            readSiege(colour, slots, at + 3);
        } else {
            slots[at + 3] = QUEEN_IN_HAND.input(bitCount(board.onTable() & own), 0, 0);
        }
    }

    private int handInThrees(int colour) {
        return (bitCount(board.inHand() & Pieces.ofColour(colour)) + 2) / 3;
    }

    private void readSiege(int colour, int[] slots, int at) {
        int own = Pieces.ofColour(colour);
        int cell = board.cellOf(Pieces.queen(colour));
        int ring = board.ring(cell);
        int around = 0;
        int placeable = 0;
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            int side = neighbour(cell, direction);
            around |= (ring >> direction & 1) << board.top(side);
        }
        if (Pieces.colour(board.top(cell)) != colour) {
            placeable = placeableSides(colour, cell);
        }
        int filled = bitCount(ring);
        int leavers = bitCount(around & own & survey.free() & ~board.raised());
        int gated = FILLS - filled - bitCount(survey.openSidesOf(colour));
        int spare = bitCount(survey.free() & ~own & ~survey.besieging() & ~Pieces.ofKind(Pieces.QUEEN));
        int throwers = Throws.throwers(board, around);
        int state = queenState(colour, cell);
        slots[at] = CROWD.input(filled, leavers, state);
        slots[at + 1] = ASSAULT.input(filled, gated, bitCount(survey.attackers() & ~own));
        slots[at + 2] = RESCUE.input(filled, rescue(throwers & own, cell, state), bitCount(throwers & ~own));
        slots[at + 3] = BREACHES.input(filled, bitCount(survey.reachableSidesOf(colour)), placeable);
        slots[at + 4] = RESERVES.input(FILLS - filled + leavers, spare, handInThrees(colour ^ 1));
        slots[at + 5] = SHAPE.input(SHAPES[ring], 0, 0);
    }

    private int placeableSides(int colour, int cell) {
        int sides = 0;
        for (int ways = ~board.ring(cell) & Grid.FULL_RING; ways != 0; ways &= ways - 1) {
            sides += board.neighbours(neighbour(cell, first(ways)), colour) == 0 ? 1 : 0;
        }
        return sides;
    }

    private int queenState(int colour, int cell) {
        int queen = Pieces.queen(colour);
        if (board.top(cell) != queen) {
            return Pieces.colour(board.top(cell)) == colour ? UNDER_FRIEND : UNDER_ENEMY;
        }
        return Pieces.has(survey.free(), queen) ? FREE : Pieces.has(survey.pinned(), queen) ? PINNED : STUCK;
    }

    private int rescue(int throwers, int cell, int queenState) {
        for (int rest = throwers; rest != 0; rest &= rest - 1) {
            int back = board.cellOf(first(rest));
            for (int ways = ~board.ring(back) & Grid.FULL_RING; ways != 0; ways &= ways - 1) {
                int landing = neighbour(back, first(ways));
                if (Nearness.of(landing, cell) != Nearness.BESIDE && bitCount(board.ring(landing)) < FILLS - 1) {
                    return queenState >= STUCK ? CAN_ESCAPE : QUEEN_HELD;
                }
            }
        }
        return throwers == 0 ? NO_THROWER : THROWER_HEMMED_IN;
    }
}
