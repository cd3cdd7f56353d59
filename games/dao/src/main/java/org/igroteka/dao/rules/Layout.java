package org.igroteka.dao.rules;

/** Where the Country and its capital lie. */
public final class Layout {
    /** Room for every rider and every giant, so that a rider can always land. */
    private static final int SMALLEST_COUNTRY = Board.RIDERS + Board.GIANTS * Board.HOLDING_RIDERS;

    static final Layout USUAL = new Layout(Zone.parse("c3-k11"), Zone.parse("e5-i9"));

    private final Zone country;
    private final Zone capital;
    private final long[] countryCells = new long[Cells.LATTICES];
    private final byte[] stepsToCapital = new byte[Cells.LIMIT];

    private Layout(Zone country, Zone capital) {
        this.country = country;
        this.capital = capital;
        for (int cell = 0; cell < Cells.LIMIT; cell++) {
            countryCells[Cells.lattice(cell)] |= country.contains(cell) ? 1L << cell : 0;
            stepsToCapital[cell] = (byte) capital.stepsToEnter(cell);
        }
    }

    static Layout of(Zone country, Zone capital) {
        if (country.equals(USUAL.country) && capital.equals(USUAL.capital)) {
            return USUAL;
        }
        if (country.area() < SMALLEST_COUNTRY) {
            throw Refusal.COUNTRY_TOO_SMALL.because("the Country needs at least " + SMALLEST_COUNTRY + " cells, and "
                    + country + " has " + country.area());
        }
        if (capital.west() == capital.east() || capital.south() == capital.north()) {
            throw Refusal.CAPITAL_TOO_SMALL.because("a giant does not fit in the capital " + capital);
        }
        if (!country.contains(capital.lowerLeft()) || !country.contains(capital.upperRight())) {
            throw Refusal.CAPITAL_OUTSIDE_COUNTRY.because(
                    "the capital " + capital + " does not lie in the Country " + country);
        }
        return new Layout(country, capital);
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
