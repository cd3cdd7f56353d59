const RIDERS_OUT = 'i9-j9,i8-j8,i7-j7';
const RIDERS_BACK = 'j9-i9,j8-i8,j7-i7';
const MARCH = ['Ga1-b1', 'Gb1-c1', 'Gc1-d1', 'Gd1-e1', 'Ge1-e2', 'Ge2-e3', 'Ge3-e4,@c10,@c11'];

/** Turns of Dao in which the riders idle until a giant is one step, `Ge4-e5`, from the capital. */
export const GIANT_AT_THE_GATE = MARCH.flatMap((step, round) => [step, round % 2 ? RIDERS_BACK : RIDERS_OUT]);
