import type { Move } from '../../../wire';
import type { Cell } from '../../view';

/** What a press or a drop comes to. */
export interface Reply {
  selected: Cell | null;
  /** An action to report, legal or not. */
  action?: string;
  /** A cell whose press has several meanings, of which the player must pick one. */
  asking?: Cell;
}

/** How one game reads presses and drags in one position. */
export interface Selector {
  canDrag(cell: Cell): boolean;
  press(selected: Cell | null, cell: Cell): Reply;
  drop(from: Cell, to: Cell): Reply;
}

export const NOTHING: Reply = { selected: null };

export const act = (action: string): Reply => ({ selected: null, action });

const cells = (ends: (Cell | null)[]) => new Set(ends.filter((cell) => cell !== null));

export const sourcesOf = (moves: readonly Move[]): Set<Cell> => cells(moves.map(({ from }) => from));

export const targetsOf = (moves: readonly Move[], selected: Cell | null): Set<Cell> =>
  cells(moves.filter(({ from }) => from === selected).map(({ to }) => to));

export const movesBetween = (moves: readonly Move[], from: Cell | null, to: Cell | null): Move[] =>
  moves.filter((move) => move.from === from && move.to === to);
