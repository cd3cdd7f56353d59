import type { HiveBoard } from '../../../wire';
import type { CellNames } from '../../game';
import { cellReferredTo, ORIGIN, referenceTo } from './hex';
import { handCell, pieceAt } from './pieces';

/** The one cell of an empty table, which has no piece to be named after. */
const FIRST_CELL = '.';

/** A cell is named as in a move, by a piece on it or beside it, so a record needs no coordinates. */
export const cellNames: CellNames<HiveBoard> = {
  write: (cell, { stacks }) => referenceTo(cell, (other) => pieceAt(stacks, other)) ?? FIRST_CELL,
  read(name, { stacks, hands }) {
    if (name === FIRST_CELL) return stacks.length === 0 ? ORIGIN : null;
    if (hands.first.includes(name) || hands.second.includes(name)) return handCell(name);
    const piece = name.replace(/[-/\\]/, '');
    const stack = stacks.find(({ pieces }) => pieces.includes(piece));
    return stack ? cellReferredTo(name, piece, stack.cell) : null;
  },
};
