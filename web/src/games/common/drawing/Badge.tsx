import { type Point, translate } from './geometry';

const GLYPHS = {
  pin: 'M-4 -9H8M-2 -9V-2L-6 3H10L6 -2V-9M2 3V11',
  lock: 'M-7 -1H7V9H-7ZM-4.5 -1V-5A4.5 4.5 0 0 1 4.5 -5V-1',
  cross: 'M-6 -6L6 6M6 -6L-6 6',
  tick: 'M-7 0L-2 6L7 -6',
  alert: 'M0 -9V2M0 8V8.5',
  crown: 'M-8 7L-10 -5L-4 -1L0 -9L4 -1L10 -5L8 7Z',
  toss: 'M-9 7C-9 -11 7 -11 7 5M1 1L7 7L12 0',
  up: 'M0 9V-8M-7 -2L0 -9L7 -2',
  pause: 'M-4 -7V7M4 -7V7',
};

export type Glyph = keyof typeof GLYPHS;

/** A small round sign on the corner of a piece. Its colour is the `--mark` around it, or the glyph's own. */
export function Badge({ glyph, at, scale = 1 }: { glyph: Glyph; at: Point; scale?: number }) {
  return (
    <g class={`board-badge board-badge-${glyph}`} transform={`${translate(at)} scale(${scale})`}>
      <circle r="18" />
      <path d={GLYPHS[glyph]} transform={glyph === 'pin' ? 'rotate(35) translate(-2 -1)' : undefined} />
    </g>
  );
}
