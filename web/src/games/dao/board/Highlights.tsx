import type { Move } from '../../../wire';
import { bearing, between, CELL, distance, polar, routeOf, translate } from '../../common/drawing/geometry';
import type { Cell } from '../../view';
import { centreOf, entered, giantCentre, rectOf, zoneBetween } from '../position/geometry';
import { isGiantStep } from '../position/pieces';

/** How far a jump's arc swings out, to pass beside the rider that it clears. */
const SWING = 62;

export function Patch({ cells, look }: { cells: readonly Cell[]; look: 'last' | 'chosen' }) {
  const [first, last] = [cells[0], cells.at(-1)];
  return first && last ? (
    <rect class={`dao-patch dao-${look}`} {...rectOf(zoneBetween(first, last), 4)} rx="14" />
  ) : null;
}

/** A rider's way: a line for a step, and an arc for each jump. */
export function Route({ cells, look }: { cells: readonly Cell[]; look: 'last' | 'aimed' }) {
  const points = cells.map(centreOf);
  const legs = points.map((to, index) => {
    const from = points[index - 1];
    if (!from) return `M${to.x} ${to.y}`;
    const swing = polar(distance(from, to) > CELL ? SWING : 0, bearing(from, to) - 90);
    const middle = between(from, to);
    return `Q${middle.x + swing.x} ${middle.y + swing.y} ${to.x} ${to.y}`;
  });
  return (
    <g class={`dao-route dao-${look}`}>
      <path class="dao-route-casing" d={legs.join('')} />
      <path d={legs.join('')} />
      {points.slice(0, -1).map((point, index) => (
        <circle key={index} r={index === 0 ? 15 : 8} transform={translate(point)} />
      ))}
    </g>
  );
}

/** The arrow on the two cells that a giant may enter. */
export function StepArrow({ from, to }: { from: Cell; to: Cell }) {
  const heading = bearing(giantCentre(from), giantCentre(to));
  return (
    <g transform={`${translate(giantCentre(from))} rotate(${heading}) translate(0 ${-1.5 * CELL})`}>
      <rect class="dao-step" x="-94" y="-44" width="188" height="88" rx="16" />
      <path class="board-target" d="M0 -27L34 9L21 22L0 0L-21 22L-34 9Z" stroke-linejoin="round" />
    </g>
  );
}

/** The latest turn, under the pieces. Its routes give way to the targets of a new move. */
export function LastTurn({ moves, routes }: { moves: readonly Move[]; routes: boolean }) {
  return (
    <g>
      {moves.map((move) => {
        const { action, from, to } = move;
        if (from && to && isGiantStep(move)) return <Patch key={action} cells={entered(to, from)} look="last" />;
        return (
          <g key={action}>
            <Patch cells={routeOf(move).slice(-1)} look="last" />
            {routes && from && to && <Route cells={routeOf(move)} look="last" />}
          </g>
        );
      })}
    </g>
  );
}

/** The ring round the rider that is picked to be thrown. */
export function ThrowSign({ cell }: { cell: Cell }) {
  return <circle class="dao-throw" r="40" transform={translate(centreOf(cell))} />;
}
