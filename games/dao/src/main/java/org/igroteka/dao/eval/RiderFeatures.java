package org.igroteka.dao.eval;

import static org.igroteka.dao.board.Cells.ALONG_FILE;
import static org.igroteka.dao.board.Cells.ALONG_RANK;
import static org.igroteka.dao.board.Cells.LATTICES;

import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;
import org.igroteka.dao.board.Jumps;

/** Where the riders on the ground stand. They travel by jumping over one another, so their shape is their speed. */
final class RiderFeatures {
    private static final int[] ESCORT_RADII = {1, 2, 3, 4, 6, 8, Discs.MAX_RADIUS};

    // Where each group of counts begins.
    private static final int SPREAD = 0;
    private static final int ESCORT = SPREAD + 2;
    private static final int STRAYS = ESCORT + ESCORT_RADII.length;
    private static final int JUMPS = STRAYS + Terrain.RINGS;
    private static final int COMPANY = JUMPS + 3;

    static final int SLOTS = COMPANY + 5;

    /** A row for each count with each number of free giants, and a column for each value. */
    static final Block COUNTS = GiantFeatures.BARE.then(SLOTS * Board.GIANTS, 32);

    private final Slots slots;
    private final Forces forces;

    RiderFeatures(Slots slots, Forces forces) {
        this.slots = slots;
        this.forces = forces;
    }

    void read(Board board, Terrain terrain) {
        addSpread();
        addEscort();
        addStrays(terrain);
        addJumps(board);
        addCompany();
    }

    private void put(int count, int value) {
        slots.put(COUNTS, count * Board.GIANTS + forces.freeCount() - 1, value);
    }

    /** How far apart the fronts are that the riders must man. */
    private void addSpread() {
        int widest = 0;
        int total = 0;
        for (int a = 1; a < forces.freeCount(); a++) {
            for (int b = 0; b < a; b++) {
                int distance = Cells.distance(forces.freeGiant(a), forces.freeGiant(b));
                widest = Math.max(widest, distance);
                total += distance;
            }
        }
        put(SPREAD, widest);
        put(SPREAD + 1, total / forces.freeCount());
    }

    /** How many riders lie beyond each distance from every free giant. */
    private void addEscort() {
        for (int ring = 0; ring < ESCORT_RADII.length; ring++) {
            int beyond = 0;
            for (int lattice = 0; lattice < LATTICES; lattice++) {
                long near = 0;
                for (int i = 0; i < forces.freeCount(); i++) {
                    near |= Discs.around(forces.freeGiant(i), ESCORT_RADII[ring], lattice);
                }
                beyond += Long.bitCount(forces.ground(lattice) & ~near);
            }
            put(ESCORT + ring, beyond);
        }
    }

    /** How many lie beyond each distance from the capital's centre. */
    private void addStrays(Terrain terrain) {
        for (int ring = 0; ring < Terrain.RINGS; ring++) {
            int beyond = 0;
            for (int lattice = 0; lattice < LATTICES; lattice++) {
                beyond += Long.bitCount(forces.ground(lattice) & ~terrain.ring(ring, lattice));
            }
            put(STRAYS + ring, beyond);
        }
    }

    private void addJumps(Board board) {
        int jumpers = 0;
        int chainers = 0;
        int springboards = 0;
        for (int lattice = 0; lattice < LATTICES; lattice++) {
            long vacant = board.vacant(lattice);
            long canJump = Jumps.hop(board, lattice, vacant);
            jumpers += Long.bitCount(forces.ground(lattice) & canJump);
            chainers += Long.bitCount(forces.ground(lattice) & Jumps.hop(board, lattice, vacant & canJump));
            springboards += Long.bitCount(vacant & canJump);
        }
        put(JUMPS, jumpers);
        put(JUMPS + 1, chainers);
        put(JUMPS + 2, springboards / 2);
    }

    private void addCompany() {
        int untouched = 0;
        int touchedBothWays = 0;
        int cornered = 0;
        int alone = 0;
        int inLattice = 0;
        for (int lattice = 0; lattice < LATTICES; lattice++) {
            long riders = forces.ground(lattice);
            int beside = lattice ^ ALONG_RANK;
            int above = lattice ^ ALONG_FILE;
            int across = beside ^ ALONG_FILE;
            long inRank = Cells.alongRank(beside, forces.ground(beside));
            long inFile = Cells.alongFile(above, forces.ground(above));
            long atCorner = Cells.alongFile(above, Cells.alongRank(across, forces.ground(across)));
            untouched += Long.bitCount(riders & ~(inRank | inFile));
            touchedBothWays += Long.bitCount(riders & inRank & inFile);
            cornered += Long.bitCount(riders & atCorner);
            alone += Long.bitCount(riders & ~(inRank | inFile | atCorner));
            inLattice = Math.max(inLattice, Long.bitCount(riders));
        }
        put(COMPANY, untouched);
        put(COMPANY + 1, touchedBothWays);
        put(COMPANY + 2, cornered);
        put(COMPANY + 3, alone);
        // A giant needs a rider from each lattice, and only a step changes a rider's.
        put(COMPANY + 4, inLattice);
    }
}
