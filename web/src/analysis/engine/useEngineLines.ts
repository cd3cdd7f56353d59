import { useEffect, useState } from 'preact/hooks';
import { toRefusal, type Refusal } from '../../wire/refusal';
import type { BestLines, PositionQuery } from '../../wire';
import { searchLines } from './searchLines';

/** Someone who steps quickly through a game does not want each position searched. */
const SETTLE_MILLIS = 150;

interface Found extends BestLines {
  key: string;
  done: boolean;
  error: Refusal | null;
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
export function useEngineLines(game: string, line: PositionQuery | null): EngineLines {
  const key = JSON.stringify(line);
  const [latest, setLatest] = useState<Found>({ ...NOTHING, key });
  const ofThisPosition = (found: Found): Found => (found.key === key ? found : { ...NOTHING, key });
  const found = ofThisPosition(latest);
  const searching = usePageVisible() && !found.done;

  useEffect(() => {
    if (!line || !searching) return undefined;
    const search = new AbortController();
    const { signal } = search;
    // A search that is resumed starts from the first depth again.
    const onProgress = (reached: BestLines) =>
      setLatest((old) => (ofThisPosition(old).depth > reached.depth ? old : { ...NOTHING, ...reached, key }));
    const end = (error: Refusal | null) => setLatest((old) => ({ ...ofThisPosition(old), done: true, error }));
    const timer = setTimeout(() => {
      searchLines(game, line, signal, onProgress).then(
        () => end(null),
        (failure: unknown) => signal.aborted || end(toRefusal(failure)),
      );
    }, SETTLE_MILLIS);
    return () => {
      clearTimeout(timer);
      search.abort();
    };
  }, [key, searching]);

  return { ...found, retry: () => setLatest({ ...found, done: false, error: null }) };
}
