import { useEffect, useState } from 'preact/hooks';
import type { EngineLine } from '../api/analysis';
import type { ApiError } from '../api/http';
import { queryKey } from '../api/positions';
import type { PositionQuery } from '../api/types';
import { consult } from './consult';

/** Someone who steps quickly through a game does not want each position searched. */
const SETTLE_MILLIS = 150;

interface Found {
  key: string;
  depth: number;
  lines: EngineLine[];
  done: boolean;
  error: ApiError | null;
}

export type EngineLines = Omit<Found, 'key'> & { retry: () => void };

const NOTHING = { depth: 0, lines: [], done: false, error: null };

function usePageVisible(): boolean {
  const [visible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const update = () => setVisible(!document.hidden);
    document.addEventListener('visibilitychange', update);
    return () => document.removeEventListener('visibilitychange', update);
  }, []);
  return visible;
}

/** The best lines of a position as they deepen. The search runs only while the page is in sight. */
export function useEngineLines(query: PositionQuery | null): EngineLines {
  const key = query ? queryKey(query) : '';
  const [latest, setLatest] = useState<Found>({ ...NOTHING, key });
  const ofThisPosition = (found: Found): Found => (found.key === key ? found : { ...NOTHING, key });
  const found = ofThisPosition(latest);
  const searching = usePageVisible() && !found.done;

  useEffect(() => {
    if (!query || !searching) return undefined;
    let cancel: (() => void) | undefined;
    const timer = setTimeout(() => {
      cancel = consult('lines', query, {
        onMessage: (message) =>
          setLatest((old) => (ofThisPosition(old).depth > message.depth ? old : { ...NOTHING, ...message, key })),
        onEnd: (error) => setLatest((old) => ({ ...ofThisPosition(old), done: true, error })),
      });
    }, SETTLE_MILLIS);
    return () => {
      clearTimeout(timer);
      cancel?.();
    };
  }, [key, searching]);

  return { ...found, retry: () => setLatest({ ...found, done: false, error: null }) };
}
