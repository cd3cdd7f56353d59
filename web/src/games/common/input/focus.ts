import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * For a control that vanishes once it is used: the focus then goes to the board, and does not fall to the page. After
 * a mouse it stays out of the cells, so that the arrow keys still step through the game.
 */
export function useFocusReturn<T extends HTMLElement>(): RefObject<T> {
  const control = useRef<T>(null);
  useLayoutEffect(() => {
    const element = control.current;
    return () => {
      const focused = document.activeElement;
      if (!focused || !element?.contains(focused)) return;
      const target = focused.matches(':focus-visible') ? '[data-board] [data-cell][tabindex="0"]' : '[data-board]';
      document.querySelector<HTMLElement | SVGElement>(target)?.focus({ preventScroll: true });
    };
  }, []);
  return control;
}
