import type { Cell } from '../../../api/view';

/** Cells are `a1` to `j10`. A promotion is five moves between the same cells, whose actions end in q, r, b, n or h. */
export interface VasarelyBoard {
  /** FEN letters by cell: capitals are the warm side. */
  pieces: Record<Cell, string>;
  /** The cell of an Okta in check. */
  check: Cell | null;
  stuck: Record<Cell, 'cannot-answer-check'|'pinned'|'no-safe-cell'|'blocked'>;
}
