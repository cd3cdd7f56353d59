package org.igroteka.hive.eval;

import static java.lang.Integer.bitCount;
import static org.igroteka.hive.board.Grid.first;
import static org.igroteka.hive.board.Grid.neighbour;

import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Grid;
import org.igroteka.hive.board.Pieces;
import org.igroteka.hive.board.Ring;
import org.igroteka.hive.board.Throws;
import org.igroteka.search.network.Block;

/** The counted features of one side: its forces, and the siege of its queen. */
final class SideFeatures {
    static final int SLOTS = 14;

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
    private static final Block FORCES = PieceFeatures.COMPANY.then(9, 5, 1);
    /** Free ants by ants in hand. */
    private static final Block ANTS = FORCES.then(5, 4, 1);
    /** The ants, beetles and grasshoppers in hand. */
    private static final Block HAND = ANTS.then(4, 3, 4);
    /** The sides that the enemy still has to win, by those that this side has to, by whether it is to act. */
    private static final Block RACE = HAND.then(FILLS + 1, FILLS + 1, 2);
    /** Cells open for placing by pieces in hand, in threes. */
    private static final Block PLACES = RACE.then(9, 5, 1);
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
    /** Filled sides by the empty ones where the side can place, by whether it holds a pillbug and anything else. */
    private static final Block RELIEF = RESERVES.then(FILLS, 4, 4);
    /** Filled sides by the fewest after a step of the queen, by whether the side is to act. */
    private static final Block FLIGHT = RELIEF.then(FILLS, FILLS + 1, 2);
    /** Filled sides by attackers by whether the side is to act. */
    private static final Block TEMPO = FLIGHT.then(FILLS, 5, 2);
    /** The pattern of the filled sides. */
    static final Block SHAPE = TEMPO.then(Ring.SHAPE_COUNT, 1, 1);

    private final Board board;
    private final Survey survey;

    SideFeatures(Board board, Survey survey) {
        this.board = board;
        this.survey = survey;
    }

    void read(int colour, int[] slots, int at) {
        int own = Pieces.ofColour(colour);
        int hand = board.inHand() & own;
        int antsInHand = bitCount(hand & Pieces.ofKind(Pieces.ANT));
        slots[at] = FORCES.input(bitCount(survey.free() & own), handInThrees(colour), 0);
        slots[at + 1] = ANTS.input(bitCount(survey.ants() & own), antsInHand, 0);
        slots[at + 2] = HAND.input(
                antsInHand,
                bitCount(hand & Pieces.ofKind(Pieces.BEETLE)),
                bitCount(hand & Pieces.ofKind(Pieces.GRASSHOPPER)));
        slots[at + 3] = RACE.input(sidesToWin(colour), sidesToWin(colour ^ 1), isToAct(colour));
        slots[at + 4] = PLACES.input(board.places(colour), handInThrees(colour), 0);
        if (board.hasQueenDown(colour)) {
            readSiege(colour, slots, at + 5);
        } else {
            slots[at + 5] = QUEEN_IN_HAND.input(bitCount(board.onTable() & own), 0, 0);
        }
    }

    private int isToAct(int colour) {
        return board.colour() ^ colour ^ 1;
    }

    /** The empty sides of a colour's queen, and those that a defender can leave. */
    private int sidesToWin(int colour) {
        int filled = board.hasQueenDown(colour) ? bitCount(board.ring(board.cellOf(Pieces.queen(colour)))) : 0;
        return FILLS - filled + leavers(colour);
    }

    private int leavers(int colour) {
        return bitCount(survey.besideQueenOf(colour) & Pieces.ofColour(colour) & survey.free());
    }

    private int handInThrees(int colour) {
        return (bitCount(board.inHand() & Pieces.ofColour(colour)) + 2) / 3;
    }

    private void readSiege(int colour, int[] slots, int at) {
        int own = Pieces.ofColour(colour);
        int cell = board.cellOf(Pieces.queen(colour));
        int ring = board.ring(cell);
        int hand = board.inHand() & own;
        int filled = bitCount(ring);
        int gated = FILLS - filled - bitCount(survey.openSidesOf(colour));
        int spare = bitCount(survey.free() & ~own & ~survey.besideQueenOf(colour) & ~Pieces.ofKind(Pieces.QUEEN));
        int attackers = bitCount(survey.attackers() & ~own);
        int throwers = Throws.throwers(board, survey.besideQueenOf(colour));
        int state = queenState(colour, cell);
        // Only the colour on top of the queen can place beside it.
        int onTop = Pieces.colour(board.top(cell));
        int placeable = placeableSides(onTop, cell);
        int pillbug = Pieces.ofKind(Pieces.PILLBUG);
        int reinforcements = 2 * Integer.signum(hand & pillbug) + Integer.signum(hand & ~pillbug);
        slots[at] = CROWD.input(filled, leavers(colour), state);
        slots[at + 1] = ASSAULT.input(filled, gated, attackers);
        slots[at + 2] = RESCUE.input(filled, rescue(throwers & own, cell, state), bitCount(throwers & ~own));
        slots[at + 3] = BREACHES.input(filled, bitCount(survey.reachableSidesOf(colour)), placeable * (onTop ^ colour));
        slots[at + 4] = RESERVES.input(sidesToWin(colour), spare, handInThrees(colour ^ 1));
        slots[at + 5] = RELIEF.input(filled, placeable * (onTop ^ colour ^ 1), reinforcements);
        slots[at + 6] = FLIGHT.input(filled, state == FREE ? fewestAfterStep(cell) : FILLS, isToAct(colour));
        slots[at + 7] = TEMPO.input(filled, attackers, isToAct(colour));
        slots[at + 8] = SHAPE.input(Ring.shape(ring), 0, 0);
    }

    private int placeableSides(int colour, int cell) {
        int sides = 0;
        for (int side = 0; side < Grid.DIRECTIONS; side++) {
            sides |= (Integer.signum(board.neighbours(neighbour(cell, side), colour ^ 1)) ^ 1) << side;
        }
        return bitCount(sides & ~board.ring(cell));
    }

    private int fewestAfterStep(int cell) {
        int fewest = FILLS;
        for (int ways = Ring.slides(board.ring(cell)); ways != 0; ways &= ways - 1) {
            fewest = Math.min(fewest, bitCount(board.ring(neighbour(cell, first(ways)))) - 1);
        }
        return fewest;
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
