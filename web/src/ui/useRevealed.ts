import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** Scrolls an element into sight when it appears or its news changes, as a short phone may have it below the fold. */
export function useRevealed<T extends Element>(news?: unknown): RefObject<T> {
  const element = useRef<T>(null);
  useEffect(() => {
    element.current?.scrollIntoView({ block: 'nearest' });
  }, [news]);
  return element;
}
