import { useEffect, useRef, useState } from 'preact/hooks';
import { toApiError, type ApiError } from '../api/http';
import { fetchPosition, queryKey } from '../api/positions';
import type { PositionQuery, PositionReply } from '../api/types';

export interface LoadedPosition {
  /** The latest answer, which is to an earlier query until `current`, so that a board never goes blank. */
  state: PositionReply | undefined;
  current: boolean;
  error: ApiError | undefined;
  retry: () => void;
}

/** The position that a query names. One request runs at a time, so a held arrow key builds up no queue. */
export function usePosition(query: PositionQuery | null): LoadedPosition {
  const key = query && queryKey(query);
  const [answer, setAnswer] = useState<{ key?: string; state?: PositionReply; error?: ApiError }>({});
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
        (error: unknown) => ({ state: answer.state, error: toApiError(error) }),
      )
      .then((result) => {
        asking.current = false;
        setAnswer({ key, ...result });
      });
  }, [key, answer]);
  const answered = answer.key === key;
  return {
    state: query ? answer.state : undefined,
    current: answered && !answer.error,
    error: answered ? answer.error : undefined,
    retry: () => setAnswer({ state: answer.state }),
  };
}
