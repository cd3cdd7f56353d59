import { useText } from '../../i18n/language';
import { lineAfter, pathTo, ROOT, type Tree } from '../tree/tree';
import type { Workbench } from '../tree/workbench';
import { isFault, moveNumbers, slidesOf } from './verdicts';
import { reviewWords } from './words';

const HEIGHT = 100;

/** Keeps the marks of a lost game within the picture. */
const MARGIN = 7;

const MOST_TICKS = 8;
const MOVES_A_TICK = 5;

/** The places of the moves whose numbers are written along the foot. */
function ticksOf(tree: Tree): { index: number; number: number }[] {
  const numbers = moveNumbers(tree);
  const step = MOVES_A_TICK * Math.ceil((numbers.at(-1) ?? 1) / (MOVES_A_TICK * MOST_TICKS));
  return numbers.flatMap((number, index) =>
    number % step === 0 && numbers[index - 1] !== number && index < 0.97 * numbers.length ? [{ index, number }] : [],
  );
}

/** The first side's winning chances through the game. Pressing or dragging shows that moment on the board. */
export function ChanceGraph({ bench }: { bench: Workbench }) {
  const { tree } = bench.study;
  const line = lineAfter(tree, ROOT);
  // In a variation, the cursor stays where that left the main line.
  const shown = pathTo(tree, bench.node.id).filter(({ id }, index) => line[index]?.id === id).length - 1;
  const xOf = (index: number) => ((index + 0.5) / line.length) * 100;
  const points = line.flatMap((node, index) =>
    node.chance === null ? [] : [{ node, index, x: xOf(index), y: MARGIN + (1 - node.chance) * (HEIGHT - 2 * MARGIN) }],
  );
  // A finished game's last turn has a chance before the review gets there, and is not to be joined up early.
  const drawn = points.filter(({ node, index }) => node.evaluation !== null || line[index - 1]?.chance !== null);
  const [first] = drawn;
  const last = drawn.at(-1);
  const start = first?.index === 0 ? 0 : (first?.x ?? 0);
  const end = last?.index === line.length - 1 ? 100 : (last?.x ?? 0);
  const curve = `${start},${first?.y ?? HEIGHT} ${drawn.map(({ x, y }) => `${x},${y}`).join(' ')} ${end},${last?.y ?? HEIGHT}`;

  function point(event: PointerEvent & { currentTarget: Element }) {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const node = line[Math.floor(((event.clientX - left) / width) * line.length)];
    if (node && event.buttons === 1) bench.show(node.id);
  }

  return (
    <svg
      class="chance-graph"
      role="img"
      aria-label={useText(reviewWords).graph}
      onPointerDown={point}
      onPointerMove={point}
    >
      <svg viewBox={`0 0 100 ${HEIGHT}`} preserveAspectRatio="none" width="100%" height="100%">
        <rect class="chance-second" x={start} width={end - start} height={HEIGHT} />
        <polygon class="chance-first" points={`${start},${HEIGHT} ${curve} ${end},${HEIGHT}`} />
      </svg>
      {slidesOf(line).map((slide) => (
        <rect
          key={slide.first}
          class="chance-slide"
          x={`${xOf(slide.first - 1)}%`}
          width={`${xOf(slide.last) - xOf(slide.first - 1)}%`}
          height="100%"
        />
      ))}
      {ticksOf(tree).map(({ index, number }) => (
        <text key={number} x={`${xOf(index)}%`} y="100%" dy="-3">
          {number}
        </text>
      ))}
      <line class="chance-even" x2="100%" y1="50%" y2="50%" />
      {shown >= 0 && <line class="chance-cursor" x1={`${xOf(shown)}%`} x2={`${xOf(shown)}%`} y2="100%" />}
      {drawn
        .filter(({ node }) => isFault(node))
        .map(({ node, x, y }) => (
          <circle key={node.id} data-severity={node.verdict?.severity} cx={`${x}%`} cy={`${y}%`} r="5" />
        ))}
    </svg>
  );
}
