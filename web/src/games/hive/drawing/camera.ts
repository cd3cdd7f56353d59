import { CELL, clamp, type Point } from '../../common/drawing/geometry';
import type { Cell } from '../../view';
import { centreOf, RADIUS } from '../position/hex';

/** A part of the screen, in pixels from the drawing's top left. */
export interface Box extends Point {
  width: number;
  height: number;
}

/** Shows a point of the table at `x + scale * point.x`, `y + scale * point.y`. */
export interface Camera extends Point {
  scale: number;
}

const MARGIN = 4;
/** A young hive is not magnified beyond this many cells across the box, nor beyond its drawn size. */
const FEWEST_CELLS = 4.6;
const LARGEST_FIT = 1;
const SMALLEST_SCALE = 0.08;
const LARGEST_SCALE = 2.5;

export const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export const toScreen = (camera: Camera, { x, y }: Point): Point => ({
  x: camera.x + x * camera.scale,
  y: camera.y + y * camera.scale,
});

export const toTable = (camera: Camera, { x, y }: Point): Point => ({
  x: (x - camera.x) / camera.scale,
  y: (y - camera.y) / camera.scale,
});

export function shows(camera: Camera, box: Box, cell: Cell): boolean {
  const { x, y } = toScreen(camera, centreOf(cell));
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

/** The part of the table that some cells cover. */
export function boundsOf(cells: readonly Cell[]): Box {
  const xs = cells.map((cell) => centreOf(cell).x);
  const ys = cells.map((cell) => centreOf(cell).y);
  const x = Math.min(...xs) - CELL / 2;
  const y = Math.min(...ys) - RADIUS;
  return { x, y, width: Math.max(...xs) + CELL / 2 - x, height: Math.max(...ys) + RADIUS - y };
}

export function fit(cells: readonly Cell[], box: Box): Camera {
  const bounds = boundsOf(cells);
  const room = Math.min((box.width - 2 * MARGIN) / bounds.width, (box.height - 2 * MARGIN) / bounds.height);
  const largest = Math.min(LARGEST_FIT, Math.min(box.width, box.height) / (FEWEST_CELLS * CELL));
  const scale = Math.max(SMALLEST_SCALE, Math.min(room, largest));
  return { scale, x: middleOf(box).x - middleOf(bounds).x * scale, y: middleOf(box).y - middleOf(bounds).y * scale };
}

/** Zooms about one point of the screen, and brings what was there to another. */
export function adjust(camera: Camera, factor: number, from: Point, to: Point = from): Camera {
  const held = toTable(camera, from);
  const scale = clamp(camera.scale * factor, SMALLEST_SCALE, LARGEST_SCALE);
  return { scale, x: to.x - held.x * scale, y: to.y - held.y * scale };
}
