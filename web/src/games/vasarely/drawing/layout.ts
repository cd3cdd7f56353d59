import { between, CELL, clamp, distance, type Point, polygon } from '../../common/drawing/geometry';
import { ranksOf } from '../../common/drawing/squares';
import type { Cell } from '../../view';
import { SIZE } from '../position/pieces';
import type { FieldStyle } from './appearance';

/** The drawing's origin is the middle of the board. */
export const HALF = (SIZE * CELL) / 2;
export const FRAME = 30;
export const VIEW_BOX = `${-HALF - FRAME} ${-HALF - FRAME} ${2 * (HALF + FRAME)} ${2 * (HALF + FRAME)}`;

/** How much larger the middle of the op-art board is. More would make the cells on the slope hard to tap. */
const SWELL = 0.3;
const POINTS_PER_SIDE = 4;
const ORIGIN = { x: 0, y: 0 };

/** Pushes the field out as if a ball lay under it. The edges stay where they are. */
function swell({ x, y }: Point): Point {
  const depth = Math.max(0, 1 - (x * x + y * y) / (HALF * HALF));
  const stretch = 1 + SWELL * depth * depth;
  return { x: x * stretch, y: y * stretch };
}

export interface Tile {
  cell: Cell;
  row: number;
  column: number;
  dark: boolean;
  at: Point;
  /** An SVG path around `at`. */
  outline: string;
  /** The size of a piece that fits. */
  scale: number;
}

function tileAt(cell: Cell, row: number, column: number, bend: (point: Point) => Point): Tile {
  const point = (across: number, down: number) => ({
    x: (column + across) * CELL - HALF,
    y: (row + down) * CELL - HALF,
  });
  const at = bend(point(0.5, 0.5));
  const side = (from: Point, to: Point) =>
    Array.from({ length: POINTS_PER_SIDE }, (_, index) => bend(between(from, to, index / POINTS_PER_SIDE)));
  const edge = [
    ...side(point(0, 0), point(1, 0)),
    ...side(point(1, 0), point(1, 1)),
    ...side(point(1, 1), point(0, 1)),
    ...side(point(0, 1), point(0, 0)),
  ].map(({ x, y }) => ({ x: x - at.x, y: y - at.y }));
  const room = Math.min(...edge.map((corner) => distance(corner, ORIGIN))) / (CELL / 2);
  return {
    cell,
    row,
    column,
    dark: (row + column) % 2 === 1,
    at,
    outline: polygon(edge),
    scale: clamp(room, 0.88, 1.15),
  };
}

export interface Layout {
  style: FieldStyle;
  tiles: Tile[];
  tile(cell: Cell): Tile | undefined;
  pointOf: (cell: Cell) => Point;
}

export function layoutOf(style: FieldStyle, flipped: boolean): Layout {
  const bend = style === 'op-art' ? swell : (point: Point) => point;
  const cells = ranksOf(SIZE).flat();
  const tiles = (flipped ? cells.reverse() : cells).map((cell, index) =>
    tileAt(cell, Math.floor(index / SIZE), index % SIZE, bend),
  );
  const byCell = new Map(tiles.map((tile) => [tile.cell, tile]));
  return { style, tiles, tile: (cell) => byCell.get(cell), pointOf: (cell) => byCell.get(cell)?.at ?? ORIGIN };
}
