import type { ComponentChildren } from 'preact';
import { translate } from '../../common/drawing/geometry';
import type { Cell } from '../../view';
import { centreOf, fringe, hexagon } from '../position/hex';
import type { CameraControl } from './useCamera';

const EMPTY_CELL = hexagon(48);

/** Draws in the table's coordinates. A fitted view glides; one that the player holds follows at once. */
export function OnTable({ view, children }: { view: CameraControl; children: ComponentChildren }) {
  const { x, y, scale } = view.camera;
  return (
    <g
      class={view.isFitted ? 'hive-gliding' : undefined}
      style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
    >
      {children}
    </g>
  );
}

/** The empty cells beside the hive, and a comb that fades away beyond them. */
export function Honeycomb({ cells, empty }: { cells: readonly Cell[]; empty: readonly Cell[] }) {
  const near = fringe(cells);
  return (
    <>
      <EmptyCells cells={empty} look="socket" />
      <EmptyCells cells={near} look="near" />
      <EmptyCells cells={fringe([...cells, ...near])} look="far" />
    </>
  );
}

type Look = 'socket' | 'near' | 'far' | 'target' | 'toss' | 'origin';

/** Outlines of cells on the felt. */
export function EmptyCells({ cells, look }: { cells: Iterable<Cell>; look: Look }) {
  return (
    <g class={`hive-${look}`}>
      {[...cells].map((cell) => (
        <path key={cell} d={EMPTY_CELL} transform={translate(centreOf(cell))} />
      ))}
    </g>
  );
}
