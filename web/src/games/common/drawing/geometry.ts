import type { Move } from '../../../wire';
import type { Cell } from '../../view';

export interface Point {
  x: number;
  y: number;
}

/** The width of a cell in every board's drawing. */
export const CELL = 100;

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const between = (a: Point, b: Point, share = 0.5): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

export const translate = ({ x, y }: Point) => `translate(${x} ${y})`;

export const line = (points: readonly Point[]) =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;

export const polygon = (points: readonly Point[]) => `${line(points)}Z`;

/** The point at an angle, clockwise from straight up. */
export function polar(radius: number, degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return { x: radius * Math.sin(radians), y: -radius * Math.cos(radians) };
}

/** The angle from one point to another, clockwise from straight up. */
export const bearing = (from: Point, to: Point) => (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;

/** The corners of a regular polygon, the first straight up unless it is turned. */
export const corners = (count: number, radius: number, turn = 0) =>
  Array.from({ length: count }, (_, index) => polar(radius, turn + (360 * index) / count));

/** Every cell that a move touches, in order. */
export const routeOf = ({ from, via, to }: Move): Cell[] =>
  [from, ...via.split(' '), to].filter((cell): cell is Cell => Boolean(cell));
