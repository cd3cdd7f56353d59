import type { Side } from '../../../wire';
import { lettersIn } from '../../common/drawing/squares';
import type { Setup } from '../../game';
import { type Pieces, placement, SIZE } from '../position/pieces';

/** What the editor shows of a position. */
export interface Arrangement {
  pieces: Pieces;
  toAct: Side;
}

export function arrangementOf({ position }: Setup): Arrangement | null {
  const [, ranks = '', side] = /^([\dKQRBNHPkqrbnhp/]+) ([wb])(?: |$)/.exec(position) ?? [];
  const pieces = lettersIn(ranks, SIZE);
  return pieces && { pieces, toAct: side === 'w' ? 'first' : 'second' };
}

export const positionOf = ({ pieces, toAct }: Arrangement) =>
  `${placement(pieces)} ${toAct === 'first' ? 'w' : 'b'} - - 0 1`;
