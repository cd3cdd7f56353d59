import type { Side } from '../wire';

export const sides: readonly Side[] = ['first', 'second'];

export const otherSide = (side: Side): Side => (side === 'first' ? 'second' : 'first');
