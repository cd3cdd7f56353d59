import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { corners, polygon } from '../../common/drawing/geometry';
import type { Cell } from '../../view';
import { centreOf, fringe } from '../position/hex';
import type { CameraControl } from './useCamera';

const EMPTY_CELL = corners(6, 48);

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

/** The empty cells beside the hive, and a honeycomb that fades away beyond them. */
export function Honeycomb({ cells, empty }: { cells: readonly Cell[]; empty: readonly Cell[] }) {
  return useMemo(() => {
    const near = fringe(cells);
    return (
      <>
        <EmptyCells cells={empty} look="socket" />
        <EmptyCells cells={near} look="near" />
        <EmptyCells cells={fringe([...cells, ...near])} look="far" />
      </>
    );
  }, [cells, empty]);
}

type Look = 'socket' | 'near' | 'far' | 'target' | 'toss' | 'origin';

/** Outlines of cells on the felt. They are one path, since a browser pays for each element at every move. */
export function EmptyCells({ cells, look }: { cells: readonly Cell[]; look: Look }) {
  const outlines = cells
    .map(centreOf)
    .map((at) => polygon(EMPTY_CELL.map(({ x, y }) => ({ x: at.x + x, y: at.y + y }))));
  return <path class={`hive-${look}`} d={outlines.join('')} />;
}
