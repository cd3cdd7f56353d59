package org.igroteka.dao.board;

import static org.igroteka.dao.board.Cells.LATTICES;

import java.util.Arrays;

/** The mutable board. It trusts its caller to make legal actions only, and allocates nothing. */
public final class Board {
    public static final int GIANTS = 4;
    public static final int RIDERS = 25;
    public static final int HOLDING_RIDERS = 4;
    public static final int MOVES_IN_A_TURN = 3;
    public static final int LAST_ROUND = 200;

    // The state is one word, so that taking an action back restores it whole. From the bottom: the cells of the riders
    // that have moved (8 bits each), their number (2), the airborne riders (2), two flags, and the round from bit 32.
    private static final int MOVES_SHIFT = 16;
    private static final int AIRBORNE_SHIFT = 18;
    private static final long RIDERS_TO_ACT = 1L << 20;
    private static final long CAPITAL_TAKEN = 1L << 21;
    private static final int ROUND_SHIFT = 32;
    /** An undo word is the old state with, from here, the lattices whose rider a step flung. */
    private static final int FLUNG_SHIFT = 24;

    private static final long FLUNG_MASK = 0xfL << FLUNG_SHIFT;
    private static final long MIXER = 0x9e3779b97f4a7c15L;

    private final Variant rules;
    private final long[] riders = new long[LATTICES];
    private final long[] covered = new long[LATTICES];
    private final int[] giants = new int[GIANTS];
    private long state;

    public Board(Variant rules, Pieces pieces, long state) {
        this.rules = rules;
        this.state = state;
        for (int lattice = 0; lattice < LATTICES; lattice++) {
            riders[lattice] = pieces.riders(lattice);
        }
        for (int i = 0; i < GIANTS; i++) {
            giants[i] = pieces.giant(i);
            for (int lattice = 0; lattice < LATTICES; lattice++) {
                covered[lattice] |= Cells.body(giants[i], lattice);
            }
            this.state |= rules.layout().stepsToCapital(giants[i]) == 0 ? CAPITAL_TAKEN : 0;
        }
    }

    public static long turnStart(boolean ridersToAct, int round) {
        return (long) round << ROUND_SHIFT | (ridersToAct ? RIDERS_TO_ACT : 0);
    }

    /** Makes an action, and returns what {@link #unmake} needs. */
    public long make(int action) {
        long undo = state;
        int from = Actions.from(action);
        int to = Actions.to(action);
        switch (Actions.kind(action)) {
            case Actions.RIDER_MOVE -> {
                toggleRider(from);
                toggleRider(to);
                afterRiderMove(action);
            }
            case Actions.GIANT_STEP -> {
                int flung = moveGiant(from, to);
                afterGiantStep(to, flung);
                undo |= (long) flung << FLUNG_SHIFT;
            }
            case Actions.THROW -> {
                toggleRider(from);
                state += 1L << AIRBORNE_SHIFT;
            }
            default -> {
                toggleRider(to);
                state -= 1L << AIRBORNE_SHIFT;
                state |= airborne() == 0 ? RIDERS_TO_ACT : 0;
            }
        }
        return undo;
    }

    public void unmake(int action, long undo) {
        int from = Actions.from(action);
        int to = Actions.to(action);
        switch (Actions.kind(action)) {
            case Actions.RIDER_MOVE -> {
                toggleRider(from);
                toggleRider(to);
            }
            case Actions.GIANT_STEP -> {
                moveGiant(to, from);
                for (int lattice = 0; lattice < LATTICES; lattice++) {
                    riders[lattice] |= Cells.body(to, lattice) & -(undo >>> (FLUNG_SHIFT + lattice) & 1);
                }
            }
            case Actions.THROW -> toggleRider(from);
            default -> toggleRider(to);
        }
        state = undo & ~FLUNG_MASK;
    }

    /** Makes a turn or its beginning, keeping what {@link #unmakeTurn} needs in an array from an offset. */
    public void makeTurn(long turn, long[] undos, int offset) {
        for (int i = 0; Actions.at(turn, i) != 0; i++) {
            undos[offset + i] = make(Actions.at(turn, i));
        }
    }

    public void unmakeTurn(long turn, long[] undos, int offset) {
        for (int i = Actions.length(turn) - 1; i >= 0; i--) {
            unmake(Actions.at(turn, i), undos[offset + i]);
        }
    }

    /** Gives the turn to the other side with nothing moved, to ask what that side threatens. */
    public void pass() {
        state = turnStart(!ridersToAct(), round());
    }

    private void afterRiderMove(int action) {
        int made = movesMade();
        if (made == MOVES_IN_A_TURN - 1 || allHeld() || (rules.singleJump() && Actions.isJump(action))) {
            state = turnStart(false, round() + 1);
        } else {
            state += (1L << MOVES_SHIFT) + ((long) Actions.to(action) << (Byte.SIZE * made));
        }
    }

    private void afterGiantStep(int to, int flung) {
        if (rules.layout().stepsToCapital(to) == 0) {
            state |= CAPITAL_TAKEN;
        } else {
            state += (long) Integer.bitCount(flung) << AIRBORNE_SHIFT;
        }
        state |= flung == 0 ? RIDERS_TO_ACT : 0;
    }

    /** Moves a giant with its load, and returns the lattices in which it flung a rider. */
    private int moveGiant(int from, int to) {
        int load = 0;
        int flung = 0;
        for (int lattice = 0; lattice < LATTICES; lattice++) {
            long left = Cells.body(from, lattice);
            long entered = Cells.body(to, lattice);
            load |= Long.bitCount(riders[lattice] & left) << lattice;
            flung |= Long.bitCount(riders[lattice] & entered & ~left) << lattice;
            riders[lattice] &= ~(left | entered);
            covered[lattice] ^= left ^ entered;
        }
        int shift = Cells.lattice(from) ^ Cells.lattice(to);
        for (int lattice = 0; lattice < LATTICES; lattice++) {
            riders[lattice] |= Cells.body(to, lattice) & -(long) (load >> (lattice ^ shift) & 1);
        }
        giants[indexOfGiant(from)] = to;
        return flung;
    }

    private void toggleRider(int cell) {
        riders[Cells.lattice(cell)] ^= 1L << cell;
    }

    public Variant rules() {
        return rules;
    }

    public long riders(int lattice) {
        return riders[lattice];
    }

    /** The cells with no rider. */
    public long vacant(int lattice) {
        return Cells.onBoard(lattice) & ~riders[lattice];
    }

    /** The cells next to a rider. Some may be off the board. */
    public long besideRiders(int lattice) {
        int beside = lattice ^ Cells.ALONG_RANK;
        int above = lattice ^ Cells.ALONG_FILE;
        return Cells.alongRank(beside, riders[beside]) | Cells.alongFile(above, riders[above]);
    }

    /** The cells under a giant. */
    public long covered(int lattice) {
        return covered[lattice];
    }

    public boolean hasRider(int cell) {
        return (riders[Cells.lattice(cell)] >>> cell & 1) != 0;
    }

    public boolean isCovered(int cell) {
        return (covered[Cells.lattice(cell)] >>> cell & 1) != 0;
    }

    /** The cell that names a giant. A giant keeps its index as it moves. */
    public int giant(int index) {
        return giants[index];
    }

    /** The cell that names the giant under a covered cell. */
    public int giantUnder(int cell) {
        int index = 0;
        while (Cells.body(giants[index], Cells.lattice(cell)) != 1L << cell) {
            index++;
        }
        return giants[index];
    }

    private int indexOfGiant(int giant) {
        return giants[0] == giant ? 0 : giants[1] == giant ? 1 : giants[2] == giant ? 2 : 3;
    }

    /** How many riders stand on the giant named by this cell. */
    public int load(int giant) {
        int load = 0;
        for (int lattice = 0; lattice < LATTICES; lattice++) {
            load += Long.bitCount(riders[lattice] & Cells.body(giant, lattice));
        }
        return load;
    }

    public boolean isHeld(int giant) {
        return load(giant) == HOLDING_RIDERS;
    }

    public boolean allHeld() {
        long bare = 0;
        for (int lattice = 0; lattice < LATTICES; lattice++) {
            bare |= covered[lattice] & ~riders[lattice];
        }
        return bare == 0;
    }

    public boolean capitalTaken() {
        return (state & CAPITAL_TAKEN) != 0;
    }

    public boolean ridersToAct() {
        return (state & RIDERS_TO_ACT) != 0;
    }

    public int airborne() {
        return (int) (state >>> AIRBORNE_SHIFT) & 3;
    }

    /** How many riders have moved in this turn. */
    public int movesMade() {
        return (int) (state >>> MOVES_SHIFT) & 3;
    }

    /** Where a rider that has moved in this turn stands, by its place below {@link #movesMade}. */
    public int movedRider(int index) {
        return (int) (state >>> (Byte.SIZE * index)) & 0xff;
    }

    /** The riders that have not moved in this turn. */
    public long unmoved(int lattice) {
        long unmoved = riders[lattice];
        for (int i = movesMade() - 1; i >= 0; i--) {
            int cell = movedRider(i);
            unmoved &= Cells.lattice(cell) == lattice ? ~(1L << cell) : -1L;
        }
        return unmoved;
    }

    public boolean isTurnStart() {
        return airborne() == 0 && movesMade() == 0;
    }

    public int round() {
        return (int) (state >>> ROUND_SHIFT);
    }

    /**
     * A hash of the pieces, the side to act and what is left of its turn. Eight words describe the pieces, so it is not
     * kept up move by move.
     */
    public long hash() {
        // Sorted, so that two moves give one hash in either order.
        int moved = Math.max(movedRider(0), movedRider(1)) << Byte.SIZE | Math.min(movedRider(0), movedRider(1));
        long hash = mix(MIXER + ((int) state >>> MOVES_SHIFT << MOVES_SHIFT | moved));
        for (int lattice = 0; lattice < LATTICES; lattice++) {
            hash = mix(hash ^ riders[lattice]) + covered[lattice];
            hash = mix(hash);
        }
        return hash;
    }

    private static long mix(long word) {
        long mixed = (word ^ word >>> 32) * MIXER;
        mixed = (mixed ^ mixed >>> 29) * MIXER;
        return mixed ^ mixed >>> 32;
    }

    public long state() {
        return state;
    }

    public Pieces pieces() {
        return Pieces.of(riders, Arrays.copyOf(giants, GIANTS));
    }
}
