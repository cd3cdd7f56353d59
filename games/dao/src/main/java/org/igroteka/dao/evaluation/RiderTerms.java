package org.igroteka.dao.evaluation;

import static org.igroteka.dao.rules.Cells.ALONG_FILE;
import static org.igroteka.dao.rules.Cells.ALONG_RANK;
import static org.igroteka.dao.rules.Cells.LATTICES;

import org.igroteka.dao.rules.Board;
import org.igroteka.dao.rules.Cells;
import org.igroteka.dao.rules.Jumps;

/** Where the riders on the ground stand. They travel by jumping over one another, so their shape is their speed. */
final class RiderTerms {
    private static final int[] ESCORT_RADII = {1, 2, 3, 4, 6, 8, Discs.MAX_RADIUS};

    private static final Table SPREAD = Table.named("spread", Board.GIANTS, 2);
    private static final Table ESCORT = Table.named("escort", Board.GIANTS, ESCORT_RADII.length);
    private static final Table STRAYS = Table.named("strays", Board.GIANTS, Terrain.RINGS);
    private static final Table JUMPS = Table.named("jumps", Board.GIANTS, 3);
    private static final Table COMPANY = Table.named("company", Board.GIANTS, 5);

    private final Tally tally;
    private final Forces forces;

    RiderTerms(Tally tally, Forces forces) {
        this.tally = tally;
        this.forces = forces;
    }

    void add(Board board, Terrain terrain) {
        int row = forces.freeCount() - 1;
        addSpread(row);
        addEscort(row);
        addStrays(row, terrain);
        addJumps(row, board);
        addCompany(row);
    }

    /** How far apart the fronts are that the riders must man. */
    private void addSpread(int row) {
        int widest = 0;
        int total = 0;
        for (int a = 1; a < forces.freeCount(); a++) {
            for (int b = 0; b < a; b++) {
                int distance = Cells.distance(forces.freeGiant(a), forces.freeGiant(b));
                widest = Math.max(widest, distance);
                total += distance;
            }
        }
        tally.add(SPREAD, row, 0, widest);
        tally.add(SPREAD, row, 1, total / forces.freeCount());
    }

    private void addEscort(int row) {
        for (int ring = 0; ring < ESCORT_RADII.length; ring++) {
            int beyond = 0;
            for (int lattice = 0; lattice < LATTICES; lattice++) {
                long near = 0;
                for (int i = 0; i < forces.freeCount(); i++) {
                    near |= Discs.around(forces.freeGiant(i), ESCORT_RADII[ring], lattice);
                }
                beyond += Long.bitCount(forces.ground(lattice) & ~near);
            }
            tally.add(ESCORT, row, ring, beyond);
        }
    }

    private void addStrays(int row, Terrain terrain) {
        for (int ring = 0; ring < Terrain.RINGS; ring++) {
            int beyond = 0;
            for (int lattice = 0; lattice < LATTICES; lattice++) {
                beyond += Long.bitCount(forces.ground(lattice) & ~terrain.ring(ring, lattice));
            }
            tally.add(STRAYS, row, ring, beyond);
        }
    }

    private void addJumps(int row, Board board) {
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
        tally.add(JUMPS, row, 0, jumpers);
        tally.add(JUMPS, row, 1, chainers);
        tally.add(JUMPS, row, 2, springboards / 2);
    }

    private void addCompany(int row) {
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
        tally.add(COMPANY, row, 0, untouched);
        tally.add(COMPANY, row, 1, touchedBothWays);
        tally.add(COMPANY, row, 2, cornered);
        tally.add(COMPANY, row, 3, alone);
        // A giant needs a rider from each lattice, and only a step changes a rider's.
        tally.add(COMPANY, row, 4, inLattice);
    }
}
