import { useRef, useState } from 'preact/hooks';
import { toRefusal, type Refusal } from '../wire/refusal';

export interface Task {
  busy: boolean;
  error: Refusal | null;
  /** Does nothing while earlier work is under way, so a double click counts once. */
  run: (work: () => Promise<unknown>) => void;
  dismiss: () => void;
}

/** Work that a button starts, and how it failed. */
export function useTask(): Task {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<Refusal | null>(null);
  function run(work: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setError(null);
    work()
      .catch((failure: unknown) => setError(toRefusal(failure)))
      .finally(() => {
        running.current = false;
        setBusy(false);
      });
  }
  return { busy, error, run, dismiss: () => setError(null) };
}
