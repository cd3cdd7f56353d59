import type { Cell, Side } from '../../../api/view';

/**
 * A cell on the table is `q,r`: east is q+1, south-east is r+1. Coordinates never shift during a game. A piece in hand
 * is on the cell `hand:wA1`. A throw's `via` is the thrower's cell.
 */
export interface HiveBoard {
  /** Pieces such as `wQ` and `bA1`, from the bottom up. */
  stacks: { cell: Cell; pieces: string[] }[];
  hands: Record<Side, string[]>;
  /** Every legal throw, also where the piece could walk to the same cell. The action is one of the view's moves. */
  carries: { action: string; thrower: Cell; from: Cell; to: Cell }[];
  /** The piece that the last turn froze, where that matters. */
  frozen: string | null;
  mustPlaceQueen: boolean;
  stuck: Record<Cell, 'queen-not-placed'|'frozen'|'pinned'|'mosquito-alone'|'hemmed-in'|'must-place-queen'|'queen-cannot-open'|'no-place'>;
}
