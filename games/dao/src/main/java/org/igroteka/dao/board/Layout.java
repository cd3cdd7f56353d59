package org.igroteka.dao.board;

/** Where the Country and its capital lie. */
public final class Layout {
    /** From c3 to k11, and from e5 to i9. */
    public static final Layout USUAL = new Layout(new Zone(2, 2, 10, 10), new Zone(4, 4, 8, 8));

    private final Zone country;
    private final Zone capital;
    private final long[] countryCells = new long[Cells.LATTICES];
    private final byte[] stepsToCapital = new byte[Cells.LIMIT];

    public Layout(Zone country, Zone capital) {
        this.country = country;
        this.capital = capital;
        for (int cell = 0; cell < Cells.LIMIT; cell++) {
            countryCells[Cells.lattice(cell)] |= country.contains(cell) ? 1L << cell : 0;
            stepsToCapital[cell] = (byte) capital.stepsToEnter(cell);
        }
    }

    public Zone country() {
        return country;
    }

    public Zone capital() {
        return capital;
    }

    public long countryCells(int lattice) {
        return countryCells[lattice];
    }

    /** How many steps a giant named by this cell needs to win on an open board. */
    public int stepsToCapital(int giant) {
        return stepsToCapital[giant];
    }
}
