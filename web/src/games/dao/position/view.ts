import type { Cell } from '../../../api/view';

/** A rectangle of cells, from its lower left corner to its upper right. */
export interface Zone {
  from: Cell;
  to: Cell;
}

/**
 * Cells are `a1` to `m13`. A giant's step goes from the cell that names it to the next such cell; a throw has no `to`,
 * and a landing no `from`. A jump's `via` is the cells where it touches down on the way.
 */
export interface DaoBoard {
  country: Zone;
  capital: Zone;
  /** A giant's cell is its lower left one. */
  giants: { cell: Cell; riders: number; held: boolean }[];
  riders: Cell[];
  /** The riders that have moved in the present turn, where they now stand. */
  moved: Cell[];
  /** How many riders wait to be landed. */
  airborne: number;
  round: number;
}
