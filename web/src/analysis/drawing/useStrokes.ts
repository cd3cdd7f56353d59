import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { cellUnder } from '../../games/common/input/usePointer';
import type { Cell, Mark, Pen } from '../../games/view';

const RIGHT_BUTTON = 2;

const between = (kind: Mark['kind'], cell: Cell, to: Cell | null): Mark =>
  to && to !== cell ? { kind, cell, to } : { kind, cell };

/** The keys that other chess boards use. */
function penOfKeys({ shiftKey, ctrlKey, altKey, metaKey }: PointerEvent): Pen | null {
  const [red, blue] = [shiftKey || ctrlKey, altKey || metaKey];
  if (red) return blue ? 'yellow' : 'red';
  return blue ? 'blue' : null;
}

/**
 * Turns drags and presses on a board's cells into arrows and marks, before the board sees them. The right button always
 * draws. With a pen in hand, so do the left one, a finger and the keyboard.
 */
export function useStrokes(pen: Pen | null, position: unknown, onStroke: (stroke: Mark) => void) {
  const [unfinished, setUnfinished] = useState<Mark | null>(null);
  const following = useRef<AbortController | null>(null);
  const finish = useRef(onStroke);
  finish.current = onStroke;

  function giveUp() {
    following.current?.abort();
    setUnfinished(null);
  }
  useEffect(() => giveUp, [pen, position]);

  function follow(board: Element, kind: Pen, from: Cell) {
    following.current = new AbortController();
    const { signal } = following.current;
    // A finger's events keep the target that it first touched.
    const cellAt = ({ clientX, clientY }: PointerEvent) => {
      const element = document.elementFromPoint(clientX, clientY);
      return board.contains(element) ? cellUnder(element) : null;
    };
    const onMove = (event: PointerEvent) => {
      const next = between(kind, from, cellAt(event));
      setUnfinished((now) => (now?.to === next.to ? now : next));
    };
    const onUp = (event: PointerEvent) => {
      const to = cellAt(event);
      giveUp();
      if (to) finish.current(between(kind, from, to));
    };
    addEventListener('pointermove', onMove, { signal });
    addEventListener('pointerup', onUp, { signal });
    addEventListener('pointercancel', giveUp, { signal });
    setUnfinished({ kind, cell: from });
  }

  const handlers: JSX.HTMLAttributes<HTMLDivElement> = {
    onPointerDownCapture(event) {
      const cell = cellUnder(event.target);
      if (!cell || !(event.button === RIGHT_BUTTON || (pen && event.button === 0))) return;
      event.stopPropagation();
      giveUp();
      if (event.isPrimary) follow(event.currentTarget, penOfKeys(event) ?? pen ?? 'green', cell);
    },
    onContextMenu(event) {
      if (cellUnder(event.target)) event.preventDefault();
    },
    onKeyDownCapture(event) {
      const cell = cellUnder(event.target);
      if (!pen || !cell || !['Enter', ' '].includes(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
      setUnfinished(unfinished ? null : { kind: pen, cell });
      if (unfinished) onStroke(between(pen, unfinished.cell, cell));
    },
  };
  return { unfinished, handlers };
}
