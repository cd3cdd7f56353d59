import { useEffect, useState } from 'preact/hooks';

/** A choice that this browser remembers. */
export interface Setting<T> {
  get(): T;
  set(value: T): void;
  subscribe(listener: (value: T) => void): () => void;
}

/** Storage may be blocked or full; the setting then lasts until the page is closed. */
export function setting<T>(name: string, initial: T, isValid: (stored: unknown) => boolean): Setting<T> {
  const key = `igroteka.${name}`;
  const listeners = new Set<(value: T) => void>();
  let current = initial;
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(key) ?? 'null');
    if (isValid(stored)) current = stored as T;
  } catch {
    // Unreadable, so the initial value stands.
  }
  return {
    get: () => current,
    set(value) {
      current = value;
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        // Unwritable, so it is kept in memory alone.
      }
      listeners.forEach((listener) => listener(value));
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function choice<const T>(name: string, choices: readonly T[], initial: NoInfer<T>): Setting<T> {
  return setting(name, initial, (stored) => choices.includes(stored as T));
}

export function useSetting<T>(source: Setting<T>): T {
  const [, rerender] = useState(0);
  useEffect(() => source.subscribe(() => rerender((count) => count + 1)), [source]);
  return source.get();
}
