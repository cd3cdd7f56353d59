import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Keeps a scrolling list's current move in its middle, and gives it the focus if the list has that. */
export function useCurrentInSight(changes: unknown[]): RefObject<HTMLDivElement> {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = list.current;
    if (!box) return;
    const current = box.querySelector<HTMLElement>('[aria-current]');
    // scrollIntoView would move the page too, and on a phone take the board out of sight.
    const centre = () => box.scrollTo({ top: current ? current.offsetTop - box.clientHeight / 2 : 0 });
    if (box.contains(document.activeElement)) current?.focus({ preventScroll: true });
    // The observer's first call comes after layout, so none is forced. Later, the box may give up height to a result.
    const resizes = new ResizeObserver(centre);
    resizes.observe(box);
    return () => resizes.disconnect();
  }, changes);
  return list;
}
