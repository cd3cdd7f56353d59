import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Cell } from '../../view';
import { distance, type Point } from '../drawing/geometry';

/** How far, in pixels, a press may wander before it is a drag. */
export const DRAG_THRESHOLD = 7;

export interface Drag {
  from: Cell;
  /** Where on the screen the drag was recognised. */
  pointer: Point;
}

interface PointerListener {
  onPress(cell: Cell | null): void;
  canDrag?(cell: Cell): boolean;
  onLift?(cell: Cell): void;
  /** `to` is null off the board. */
  onDrop?(from: Cell, to: Cell | null): void;
}

export const screenPoint = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });

export const cellUnder = (target: EventTarget | null): Cell | null =>
  (target instanceof Element && target.closest('[data-cell]')?.getAttribute('data-cell')) || null;

/** Turns mouse, pen and touch on the `data-cell` elements of a drawing into presses and drags. */
export function usePointer(listener: PointerListener) {
  const [drag, setDrag] = useState<Drag | null>(null);
  const [hover, setHover] = useState<Cell | null>(null);
  const latest = useRef(listener);
  latest.current = listener;
  const release = useRef<(() => void) | null>(null);
  const dragged = useRef(false);
  useEffect(() => () => release.current?.(), []);

  function follow(drawing: Element, from: Cell, down: PointerEvent) {
    const following = new AbortController();
    const { signal } = following;
    const cellAt = (event: PointerEvent) => {
      const element = document.elementFromPoint(event.clientX, event.clientY);
      return drawing.contains(element) ? cellUnder(element) : null;
    };
    const stop = () => {
      following.abort();
      release.current = null;
      setDrag(null);
      setHover(null);
    };
    const onMove = (event: PointerEvent) => {
      if (!dragged.current && distance(screenPoint(down), screenPoint(event)) > DRAG_THRESHOLD) {
        dragged.current = true;
        setDrag({ from, pointer: screenPoint(event) });
        latest.current.onLift?.(from);
      }
      if (dragged.current) setHover(cellAt(event));
    };
    const onUp = (event: PointerEvent) => {
      stop();
      if (dragged.current) latest.current.onDrop?.(from, cellAt(event));
    };
    addEventListener('pointermove', onMove, { signal });
    addEventListener('pointerup', onUp, { signal });
    addEventListener('pointercancel', stop, { signal });
    release.current = stop;
  }

  const handlers: JSX.SVGAttributes<SVGSVGElement> = {
    onPointerDown(event) {
      // A second finger or button gives up the drag.
      release.current?.();
      if (!event.isPrimary || event.button !== 0) return;
      dragged.current = false;
      const cell = cellUnder(event.target);
      if (cell && listener.canDrag?.(cell)) follow(event.currentTarget, cell, event);
    },
    onPointerOver(event) {
      if (event.pointerType === 'mouse' && !drag) setHover(cellUnder(event.target));
    },
    onPointerLeave: () => setHover(null),
    // A finger on a piece drags it; anywhere else it scrolls the page.
    onTouchMove(event) {
      if (release.current && event.cancelable) event.preventDefault();
    },
    // The mouse takes no focus, so that the arrow keys stay with the page's move list.
    onMouseDown: (event) => event.preventDefault(),
    onClick(event) {
      const endsDrag = dragged.current && event.detail > 0;
      if (!endsDrag) listener.onPress(cellUnder(event.target));
    },
  };
  return { handlers, drag, hover };
}
