import type { Side } from '../../../wire';
import type { Kind } from '../position/pieces';

const BASE = 'M-27 41V36Q-27 29 -20 29H20Q27 29 27 36V41Z';
const ball = (x: number, y: number, radius: number) =>
  `M${x} ${y - radius}a${radius} ${radius} 0 0 1 0 ${2 * radius}a${radius} ${radius} 0 0 1 0 ${-2 * radius}Z`;

/** Solid parts from back to front, and the lines cut into them. Chess has no Hexagon, so ours is a guard's shield. */
const FIGURES: Record<Kind, { parts: string[]; lines: string }> = {
  P: {
    parts: [
      'M-17 30C-9 21 -7 12 -7 2H7C7 12 9 21 17 30Z',
      ball(0, -16, 13),
      'M-12 -4H12a4 4 0 0 1 0 8H-12a4 4 0 0 1 0 -8Z',
      'M-22 41V36Q-22 29 -15 29H15Q22 29 22 36V41Z',
    ],
    lines: '',
  },
  R: {
    parts: ['M-19 30L-15 -12H15L19 30Z', 'M-23 -35H-12V-26H-5.5V-35H5.5V-26H12V-35H23V-17L16 -10H-16L-23 -17Z', BASE],
    lines: 'M0 2V14',
  },
  B: {
    parts: [
      'M-17 30Q-9 23 -8 12H8Q9 23 17 30Z',
      'M0 -32C13 -22 19 -12 18 -3Q17 6 11 10H-11Q-17 6 -18 -3C-19 -12 -13 -22 0 -32Z',
      ball(0, -36, 5.5),
      'M-14 9H14a3.5 3.5 0 0 1 0 7H-14a3.5 3.5 0 0 1 0 -7Z',
      BASE,
    ],
    lines: 'M9 -18L-1 -5',
  },
  N: {
    parts: [
      'M-19 30C-19 16 -6 11 -2 -2Q-8 2 -14 2L-21 9Q-29 10 -33 1L-18 -22Q-15 -27 -10 -29L-9 -41L1 -32C20 -29 28 -6 22 30Z',
      BASE,
    ],
    lines: 'M-12 -17l-1 1M6 -22C15 -15 17 0 15 20',
  },
  H: {
    parts: ['M-15 30L-7 14H7L15 30Z', 'M0 -33L23 -22V5L0 21L-23 5V-22Z', BASE],
    lines: 'M0 -21V9M-12 -15L12 2M12 -15L-12 2',
  },
  Q: {
    parts: [
      'M-20 30L-21 18L-33 -20L-16 -1L-16 -30L-6 -5L0 -35L6 -5L16 -30L16 -1L33 -20L21 18L20 30Z',
      ball(-33, -23, 4.5) + ball(-17, -33, 4.5) + ball(0, -38, 4.5) + ball(17, -33, 4.5) + ball(33, -23, 4.5),
      BASE,
    ],
    lines: 'M-15 18Q0 14 15 18',
  },
  K: {
    parts: [
      'M-4 -44H4V-37H11V-29H4V-14H-4V-29H-11V-37H-4Z',
      'M-20 30L-21 18C-42 -4 -28 -30 0 -14C28 -30 42 -4 21 18L20 30Z',
      BASE,
    ],
    lines: 'M-15 18Q0 14 15 18M0 -8V9',
  },
};

/** A piece as an ordinary chess figure. */
export function Figure({ kind, side }: { kind: Kind; side: Side }) {
  const { parts, lines } = FIGURES[kind];
  return (
    <g class={`vasarely-figure vasarely-figure-${side}`}>
      <path class="vasarely-figure-halo" d={parts.join('')} />
      {parts.map((part) => (
        <path key={part} d={part} />
      ))}
      <path class="vasarely-figure-lines" d={lines} />
    </g>
  );
}
