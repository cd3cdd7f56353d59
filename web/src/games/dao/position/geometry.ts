import type { DaoBoard, DaoBoardCorners } from '../../../wire';
import { bearing, between, CELL, clamp, type Point } from '../../common/drawing/geometry';
import { cellOf, isOnBoard, squareOf } from '../../common/drawing/squares';
import type { Cell } from '../../view';

/** A rectangle of cells, from its lower left corner to its upper right. */
export type Zone = DaoBoardCorners;

export const SIZE = 13;
export const GIANTS = 4;
export const RIDERS = 25;
/** The riders that hold a giant, one on each of its cells. */
export const FULL_LOAD = 4;

/** The strip on the left and at the bottom that holds the coordinates. */
export const MARGIN = 42;
export const VIEW_BOX = `${-MARGIN} 0 ${SIZE * CELL + MARGIN} ${SIZE * CELL + MARGIN}`;

export const DEFAULT_ZONES = { country: { from: 'c3', to: 'k11' }, capital: { from: 'e5', to: 'i9' } };

export function centreOf(cell: Cell): Point {
  const { file, rank } = squareOf(cell);
  return { x: (file + 0.5) * CELL, y: (SIZE - rank - 0.5) * CELL };
}

function shifted(cell: Cell, files: number, ranks: number): Cell {
  const { file, rank } = squareOf(cell);
  return cellOf({ file: file + files, rank: rank + ranks });
}

/** A cell moved as far as `to` lies from `from`. */
export const movedLike = (cell: Cell, from: Cell, to: Cell) =>
  shifted(cell, squareOf(to).file - squareOf(from).file, squareOf(to).rank - squareOf(from).rank);

/** The four cells under a giant. */
export const footprint = (giant: Cell): Cell[] => [
  giant,
  shifted(giant, 1, 0),
  shifted(giant, 0, 1),
  shifted(giant, 1, 1),
];

export const giantCentre = (giant: Cell) => between(centreOf(giant), centreOf(shifted(giant, 1, 1)));

export const giantAt = (giants: readonly Cell[], cell: Cell | null) =>
  giants.find((giant) => cell !== null && footprint(giant).includes(cell));

export const giantsOf = (board: Pick<DaoBoard, 'giants'>): Cell[] => board.giants.map(({ cell }) => cell);

export const fitsGiant = (giant: Cell) => isOnBoard(giant, SIZE - 1);

/** Where a giant would stand if it went just far enough to cover a cell. */
export function reaching(giant: Cell, cell: Cell): Cell {
  const from = squareOf(giant);
  const { file, rank } = squareOf(cell);
  return cellOf({ file: clamp(from.file, file - 1, file), rank: clamp(from.rank, rank - 1, rank) });
}

/** The two cells that a step newly covers. */
export const entered = (from: Cell, to: Cell) => footprint(to).filter((cell) => !footprint(from).includes(cell));

export function contains({ from, to }: Zone, cell: Cell): boolean {
  const { file, rank } = squareOf(cell);
  const [low, high] = [squareOf(from), squareOf(to)];
  return file >= low.file && file <= high.file && rank >= low.rank && rank <= high.rank;
}

/** The zone with two given opposite corners. */
export function zoneBetween(corner: Cell, opposite: Cell): Zone {
  const [a, b] = [squareOf(corner), squareOf(opposite)];
  const end = (pick: typeof Math.min) => cellOf({ file: pick(a.file, b.file), rank: pick(a.rank, b.rank) });
  return { from: end(Math.min), to: end(Math.max) };
}

export function rectOf({ from, to }: Zone, inset = 0) {
  const [low, high] = [centreOf(from), centreOf(to)];
  const grow = CELL / 2 - inset;
  return { x: low.x - grow, y: high.y - grow, width: high.x - low.x + 2 * grow, height: low.y - high.y + 2 * grow };
}

export const middleOf = ({ from, to }: Zone) => between(centreOf(from), centreOf(to));

const snap = (degrees: number, step: number) => Math.round(degrees / step) * step;

/** Giants face the capital. */
export const giantHeading = (giant: Cell, capital: Zone) => snap(bearing(giantCentre(giant), middleOf(capital)), 90);

/** Riders face away from it, towards the invaders. */
export const riderHeading = (rider: Cell, capital: Zone) => snap(bearing(middleOf(capital), centreOf(rider)), 45);
