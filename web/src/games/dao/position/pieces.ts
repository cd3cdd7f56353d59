import type { DaoBoard, Move } from '../../../wire';
import type { Replayer } from '../../common/drawing/playback';
import type { Cell } from '../../view';
import { DEFAULT_ZONES, entered, footprint, FULL_LOAD, giantsOf, movedLike } from './geometry';

export const isGiantStep = ({ action }: Move) => action.startsWith('G');

/** A board to draw, from where its pieces stand. */
export function boardOf(giants: readonly Cell[], riders: Cell[], rest: Partial<DaoBoard> = {}): DaoBoard {
  const loaded = giants.map((cell) => {
    const load = footprint(cell).filter((under) => riders.includes(under)).length;
    return { cell, riders: load, held: load === FULL_LOAD };
  });
  return { ...DEFAULT_ZONES, moved: [], airborne: 0, round: 1, ...rest, giants: loaded, riders };
}

function afterStep(board: DaoBoard, from: Cell, to: Cell): DaoBoard | null {
  const giants = giantsOf(board);
  if (!giants.includes(from)) return null;
  const riders = board.riders
    .filter((rider) => !entered(from, to).includes(rider))
    .map((rider) => (footprint(from).includes(rider) ? movedLike(rider, from, to) : rider));
  return boardOf([...giants.filter((giant) => giant !== from), to], riders, board);
}

function after(board: DaoBoard, move: Move): DaoBoard | null {
  const { from, to } = move;
  if (from && to && isGiantStep(move)) return afterStep(board, from, to);
  if ((from && !board.riders.includes(from)) || (to && board.riders.includes(to))) return null;
  const others = board.riders.filter((rider) => rider !== from);
  return boardOf(giantsOf(board), to ? [...others, to] : others, board);
}

export const replayer: Replayer<DaoBoard> = {
  after,
  fingerprint: (board) => `${giantsOf(board).sort().join()} ${[...board.riders].sort().join()}`,
};
