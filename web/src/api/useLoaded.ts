import { useEffect, useState } from 'preact/hooks';
import { toRefusal, type Refusal } from '../wire/refusal';

export interface Loaded<T> {
  data?: T;
  error?: Refusal;
  /** Loads again, and keeps the data meanwhile. */
  reload: () => void;
}

/** What `load` gives, loaded again when `key` changes. A null key loads nothing; another key's data is never given. */
export function useLoaded<T>(key: string | null, load: () => Promise<T>): Loaded<T> {
  const [result, setResult] = useState<{ key: string; data?: T; error?: Refusal }>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (key === null) return undefined;
    let wanted = true;
    load().then(
      (data) => wanted && setResult({ key, data }),
      (error: unknown) =>
        wanted && setResult((old) => ({ key, data: old?.key === key ? old.data : undefined, error: toRefusal(error) })),
    );
    return () => (wanted = false);
  }, [key, attempt]);
  const current = result?.key === key ? result : undefined;
  return { data: current?.data, error: current?.error, reload: () => setAttempt((count) => count + 1) };
}

/** As {@link useLoaded}, but kept fresh for as long as the page is in sight. */
export function usePolled<T>(key: string, load: () => Promise<T>, everyMillis: number): Loaded<T> {
  const loaded = useLoaded(key, load);
  useEffect(() => {
    const refresh = () => document.hidden || loaded.reload();
    const timer = setInterval(refresh, everyMillis);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [everyMillis]);
  return loaded;
}
