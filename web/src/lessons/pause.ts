/** Long enough to see where a turn has ended before the board moves on. */
const GLANCE_MILLIS = 900;

export const glance = () => new Promise<void>((resolve) => setTimeout(resolve, GLANCE_MILLIS));
