import type { ComponentChildren } from 'preact';
import type { Cell } from '../../api/view';
import { translate } from '../common/geometry';
import { centreOf, hexagon } from './hex';
import type { CameraControl } from './useCamera';

const SOCKET = hexagon(48);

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

/** Outlines of cells on the felt. */
export function Sockets({ cells, look }: { cells: Iterable<Cell>; look: 'socket' | 'target' | 'toss' | 'origin' }) {
  return (
    <g class={`hive-${look}`}>
      {[...cells].map((cell) => (
        <path key={cell} d={SOCKET} transform={translate(centreOf(cell))} />
      ))}
    </g>
  );
}
