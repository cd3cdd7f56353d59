import type { Side } from '../../../wire';
import { corners, polar, polygon } from '../../common/drawing/geometry';
import { type Kind, SIZE } from '../position/pieces';

const ellipse = (width: number, height: number) =>
  `M0 ${-height}A${width} ${height} 0 0 1 0 ${height}A${width} ${height} 0 0 1 0 ${-height}Z`;

const OUTLINES: Record<Kind, string> = {
  P: ellipse(26, 26),
  R: polygon(corners(4, 45, 45)),
  B: 'M0 -44L31 0L0 44L-31 0Z',
  N: ellipse(27, 41),
  H: polygon(corners(6, 37)),
  Q: polygon(corners(5, 46).map(({ x, y }) => ({ x, y: y + 4 }))),
  K: polygon(corners(8, 46, 22.5)),
};

const STAR = polygon(Array.from({ length: 10 }, (_, index) => polar(index % 2 ? 11 : 29, index * 36)));
const CROWN = 'M-19 19L-27 -16L-11 -3L0 -26L11 -3L27 -16L19 19Z';
const CUBE_FACE = polygon([{ x: 0, y: 0 }, polar(35, -60), polar(35, 0), polar(35, 60)]);

interface Tones {
  body: string;
  middle: string;
  core: string;
  /** The rim and the emblem. */
  line: string;
}

/**
 * Hue runs along the rank. Lightness tells the sides apart without it: warm pieces are light with a dark rim, and cool
 * ones dark with a light rim.
 */
function tonesOf(side: Side, file: number): Tones {
  const along = file / (SIZE - 1);
  if (side === 'first') {
    const hue = 52 - 58 * along;
    const tone = (step: number) => `hsl(${hue + 5 * step} 100% ${56 + 11 * along + (12 - 2 * along) * step}%)`;
    return { body: tone(0), middle: tone(1), core: tone(2.4), line: '#3b1208' };
  }
  const hue = 180 + 96 * along;
  const tone = (step: number) => `hsl(${hue - 5 * step} 85% ${15 + 17 * Math.sqrt(along) + 10 * step}%)`;
  return { body: tone(0), middle: tone(1), core: tone(2.3), line: '#f2f8ff' };
}

/** Corners are hard to count on a phone, so the three many-sided pieces each carry an emblem: cube, star and crown. */
function Inside({ kind, tones }: { kind: Kind; tones: Tones }) {
  const outline = OUTLINES[kind];
  switch (kind) {
    case 'H':
      return (
        <g stroke={tones.line} stroke-width="2" stroke-linejoin="round">
          <path d={CUBE_FACE} fill={tones.core} />
          <path d={CUBE_FACE} fill={tones.body} transform="rotate(120)" />
          <path d={CUBE_FACE} fill={tones.middle} transform="rotate(240)" />
        </g>
      );
    case 'Q':
      return (
        <>
          <path d={outline} fill={tones.middle} transform="translate(0 1) scale(0.76)" />
          <path d={STAR} fill={tones.line} transform="translate(0 4)" />
        </>
      );
    case 'K':
      return (
        <>
          <path d={outline} fill={tones.middle} transform="scale(0.78)" />
          <path d={CROWN} fill={tones.line} />
        </>
      );
    default:
      return (
        <>
          <path d={outline} fill={tones.middle} transform="translate(-1.5 -2) scale(0.68)" />
          <path d={outline} fill={tones.core} transform="translate(-3 -4) scale(0.36)" />
        </>
      );
  }
}

export function Shape({ kind, side, file }: { kind: Kind; side: Side; file: number }) {
  const tones = tonesOf(side, file);
  const outline = OUTLINES[kind];
  return (
    <g stroke-linejoin="round">
      <path class="vasarely-shadow" d={outline} transform="translate(2 3.5)" />
      <path d={outline} fill={tones.body} />
      <Inside kind={kind} tones={tones} />
      <path d={outline} fill="none" stroke={tones.line} stroke-width="3.5" />
    </g>
  );
}
