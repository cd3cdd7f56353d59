import { useEffect, useRef, useState } from 'preact/hooks';
import { fetchPosition, knownPosition, queryKey, type LineQuery } from '../api/positions';
import type { PositionReply } from '../wire';
import { toRefusal, type Refusal } from '../wire/refusal';

export interface LoadedPosition {
  /** The latest answer, which is to an earlier query until `current`, so that a board never goes blank. */
  state: PositionReply | undefined;
  current: boolean;
  error: Refusal | undefined;
  retry: () => void;
}

/** The position that a query names. One request runs at a time, so a held arrow key builds up no queue. */
export function usePosition(query: LineQuery | null): LoadedPosition {
  const key = query && queryKey(query);
  const [answer, setAnswer] = useState<{ key?: string; state?: PositionReply; error?: Refusal }>({});
  const asking = useRef(false);
  useEffect(() => {
    if (!query || key === null) {
      if (answer.key !== undefined) setAnswer({});
      return;
    }
    if (asking.current || answer.key === key) return;
    asking.current = true;
    void fetchPosition(query)
      .then(
        (state) => ({ state }),
        (error: unknown) => ({ state: answer.state, error: toRefusal(error) }),
      )
      .then((result) => {
        asking.current = false;
        setAnswer({ key, ...result });
      });
  }, [key, answer]);
  const known = query ? knownPosition(query) : undefined;
  const answered = answer.key === key;
  return {
    state: query ? (known ?? answer.state) : undefined,
    current: known !== undefined || (answered && !answer.error),
    error: answered && !known ? answer.error : undefined,
    retry: () => setAnswer({ state: answer.state }),
  };
}
