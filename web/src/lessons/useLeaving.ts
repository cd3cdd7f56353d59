import { useEffect, useMemo } from 'preact/hooks';

/** A signal that aborts when the user leaves the page, so that no proof goes on behind their back. */
export function useLeaving(): AbortSignal {
  const controller = useMemo(() => new AbortController(), []);
  useEffect(() => () => controller.abort(), []);
  return controller.signal;
}
