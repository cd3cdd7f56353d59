import { useText } from '../../i18n/language';
import { lineAfter, pathTo, ROOT } from '../tree/tree';
import type { Workbench } from '../tree/workbench';
import { analysisWords } from '../words';
import { isFault } from './verdicts';

const HEIGHT = 100;

/** Keeps the marks of a lost game within the picture. */
const MARGIN = 7;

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
  const last = drawn.at(-1);
  const end = last?.index === line.length - 1 ? 100 : (last?.x ?? 0);
  const curve = `0,${drawn[0]?.y ?? HEIGHT} ${drawn.map(({ x, y }) => `${x},${y}`).join(' ')} ${end},${last?.y ?? HEIGHT}`;

  function point(event: PointerEvent & { currentTarget: Element }) {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const node = line[Math.floor(((event.clientX - left) / width) * line.length)];
    if (node && event.buttons === 1) bench.show(node.id);
  }

  return (
    <svg
      class="chance-graph"
      role="img"
      aria-label={useText(analysisWords).graph}
      onPointerDown={point}
      onPointerMove={point}
    >
      <svg viewBox={`0 0 100 ${HEIGHT}`} preserveAspectRatio="none" width="100%" height="100%">
        <rect class="chance-second" width={end} height={HEIGHT} />
        <polygon class="chance-first" points={`0,${HEIGHT} ${curve} ${end},${HEIGHT}`} />
      </svg>
      <line class="chance-even" x2="100%" y1="50%" y2="50%" />
      {shown >= 0 && <line class="chance-cursor" x1={`${xOf(shown)}%`} x2={`${xOf(shown)}%`} y2="100%" />}
      {drawn
        .filter(({ node }) => isFault(node))
        .map(({ node, x, y }) => (
          <circle key={node.id} data-severity={node.verdict?.severity} cx={`${x}%`} cy={`${y}%`} r="4" />
        ))}
    </svg>
  );
}
