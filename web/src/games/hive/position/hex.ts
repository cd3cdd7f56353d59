import { CELL, corners, type Point, polygon } from '../../common/drawing/geometry';
import type { Cell } from '../../view';

export const ORIGIN: Cell = '0,0';
const ROW_HEIGHT = (CELL * Math.sqrt(3)) / 2;
/** From a cell's middle to a corner. */
export const RADIUS = CELL / Math.sqrt(3);

export const hexagon = (radius: number) => polygon(corners(6, radius));

/** Each direction, and how the notation writes a cell that lies that way from a piece. */
const DIRECTIONS = [
  { q: 1, r: -1, write: (piece: string) => `${piece}/` },
  { q: 1, r: 0, write: (piece: string) => `${piece}-` },
  { q: 0, r: 1, write: (piece: string) => `${piece}\\` },
  { q: -1, r: 1, write: (piece: string) => `/${piece}` },
  { q: -1, r: 0, write: (piece: string) => `-${piece}` },
  { q: 0, r: -1, write: (piece: string) => `\\${piece}` },
];

export function hexOf(cell: Cell): { q: number; r: number } {
  const [q = NaN, r = NaN] = cell.split(',').map(Number);
  return { q, r };
}

export function centreOf(cell: Cell): Point {
  const { q, r } = hexOf(cell);
  return { x: (q + r / 2) * CELL, y: r * ROW_HEIGHT };
}

/** Clockwise from the north-east. */
export function neighbours(cell: Cell): Cell[] {
  const { q, r } = hexOf(cell);
  return DIRECTIONS.map((step) => `${q + step.q},${r + step.r}`);
}

/** The empty cells that touch the given ones; on an empty table, the origin. */
export function fringe(cells: readonly Cell[]): Cell[] {
  const taken = new Set(cells);
  return taken.size === 0 ? [ORIGIN] : [...new Set(cells.flatMap(neighbours))].filter((cell) => !taken.has(cell));
}

/** A cell in notation, by the piece on it or else by a neighbour. Null when it touches nothing. */
export function referenceTo(cell: Cell, topOf: (cell: Cell) => string | undefined): string | null {
  const { q, r } = hexOf(cell);
  const beside = DIRECTIONS.flatMap((step) => {
    const piece = topOf(`${q - step.q},${r - step.r}`);
    return piece ? [step.write(piece)] : [];
  });
  return topOf(cell) ?? beside[0] ?? null;
}

/** The cell that notation such as `wQ-` refers to, given where its piece is. */
export function cellReferredTo(reference: string, piece: string, at: Cell): Cell | null {
  if (reference === piece) return at;
  return neighbours(at)[DIRECTIONS.findIndex((step) => step.write(piece) === reference)] ?? null;
}
