import type { Side } from '../api/view';

export const sides: readonly Side[] = ['first', 'second'];

export const otherSide = (side: Side): Side => (side === 'first' ? 'second' : 'first');
