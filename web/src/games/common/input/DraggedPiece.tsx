import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Cell } from '../../view';
import { type Point, translate } from '../drawing/geometry';
import type { Drop } from './useBoardInput';
import { type Drag, screenPoint } from './usePointer';

interface DraggedPieceProps {
  input: { drag: Drag | null; resting?: Drop | null };
  pointOf: (cell: Cell) => Point;
  children: ComponentChildren;
}

/** The piece being dragged, which rests where it is dropped until the next state arrives. */
export function DraggedPiece({ input: { drag, resting }, pointOf, children }: DraggedPieceProps) {
  if (drag) return <UnderPointer start={drag.pointer}>{children}</UnderPointer>;
  return resting && <g transform={translate(pointOf(resting.to))}>{children}</g>;
}

/** Moves by itself, so that a drag does not redraw the board. */
function UnderPointer({ start, children }: { start: Point; children: ComponentChildren }) {
  const frame = useRef<SVGGElement>(null);
  const piece = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const place = ({ x, y }: Point) => {
      const local = new DOMPoint(x, y).matrixTransform(frame.current?.getScreenCTM()?.inverse());
      piece.current?.setAttribute('transform', translate(local));
    };
    const onMove = (event: PointerEvent) => place(screenPoint(event));
    place(start);
    addEventListener('pointermove', onMove);
    return () => removeEventListener('pointermove', onMove);
  }, [start]);
  return (
    <g ref={frame} class="carried">
      <g ref={piece}>{children}</g>
    </g>
  );
}
