import type { Mark } from '../../view';
import { Badge, type Glyph } from './Badge';
import { bearing, distance, type Point, translate } from './geometry';

/** Where a mark lies in a drawing. */
export interface Placed {
  at: Point;
  to?: Point;
  /** An SVG path around `at`, and its size when what is marked is not one cell. */
  outline: string;
  scale?: number;
}

const GLYPHS: Partial<Record<Mark['kind'], Glyph>> = { pinned: 'pin', held: 'lock', fault: 'cross', threat: 'alert' };

const BADGE_OFFSET = 32;
const SHAFT = 5;
const BARB = 16;
const HEAD = 26;
/** An arrow stops short of the middle at both ends, so that the pieces there can be seen. */
const TAIL_GAP = 30;
const TIP_GAP = 18;

/** `scale` makes it bolder, for a piece larger than a cell. */
export function Arrow({ from, to, scale = 1 }: { from: Point; to: Point; scale?: number }) {
  const tip = distance(from, to) / scale - TIP_GAP;
  const neck = tip - HEAD;
  const side = (sign: number) => [
    `${sign * SHAFT} ${-Math.min(TAIL_GAP, neck)}`,
    `${sign * SHAFT} ${-neck}`,
    `${sign * BARB} ${-neck}`,
  ];
  const outline = [...side(1), `0 ${-tip}`, ...side(-1).reverse()];
  return (
    <path
      class="mark-arrow"
      d={`M${outline.join('L')}Z`}
      transform={`${translate(from)} rotate(${bearing(from, to)}) scale(${scale})`}
    />
  );
}

function Ring({ kind, at, outline, scale = 1 }: Placed & { kind: Mark['kind'] }) {
  const glyph = GLYPHS[kind];
  return (
    <g transform={translate(at)}>
      {/* Half a hive may be pinned at once, which rings would bury. */}
      {kind !== 'pinned' && (
        <g transform={`scale(${scale})`}>
          <path class="mark-halo" d={outline} />
          <path class="mark-ring" d={outline} />
        </g>
      )}
      {glyph && <Badge glyph={glyph} at={{ x: BADGE_OFFSET * scale, y: -BADGE_OFFSET * scale }} />}
    </g>
  );
}

interface MarksProps {
  marks: readonly Mark[] | undefined;
  /** Null for a mark that is not on this board. */
  place: (mark: Mark) => Placed | null;
}

/** An arrow for each mark with two ends, and a ring or a badge for each with one. The best move lies on top. */
export function Marks({ marks = [], place }: MarksProps) {
  const ordered = [...marks].sort((a, b) => Number(a.kind === 'best') - Number(b.kind === 'best'));
  return (
    <g>
      {ordered.map((mark) => {
        const placed = place(mark);
        if (!placed) return null;
        const { at, to } = placed;
        return (
          <g key={`${mark.kind} ${mark.cell} ${mark.to}`} class={`mark-${mark.kind}`} data-mark={mark.kind}>
            {to && distance(at, to) > 0 ? (
              <Arrow from={at} to={to} scale={placed.scale} />
            ) : (
              <Ring kind={mark.kind} {...placed} />
            )}
          </g>
        );
      })}
    </g>
  );
}
