import { signal } from '@preact/signals';

/** A choice that this browser remembers, the same in all its tabs. */
export interface Setting<T> {
  /** A component or an effect that calls this follows the setting. */
  get(): T;
  set(value: T): void;
  /** Holds for this page alone, and is not remembered. */
  assume(value: T): void;
}

/** Storage may be blocked or full; the setting then lasts until the page is closed. */
export function setting<T>(name: string, initial: T, isValid: (stored: unknown) => boolean): Setting<T> {
  const key = `igroteka.${name}`;
  const current = signal(initial);
  let lastRead: string | null = null;

  // Storage that is cleared leaves an open tab its value, which may be the only copy of a player's key.
  function read() {
    try {
      const text = localStorage.getItem(key);
      if (text === null || text === lastRead) return;
      lastRead = text;
      const stored: unknown = JSON.parse(text);
      if (isValid(stored)) current.value = stored as T;
    } catch {
      // Unreadable, so the value stands.
    }
  }

  read();
  if (typeof addEventListener !== 'undefined') {
    addEventListener('storage', (event) => event.key === key && read());
    // A page that Back brings out of the browser's cache has missed those events.
    addEventListener('pageshow', read);
  }
  return {
    get: () => current.value,
    assume: (value) => (current.value = value),
    set(value) {
      try {
        const text = JSON.stringify(value);
        localStorage.setItem(key, text);
        lastRead = text;
      } catch {
        // Unwritable, so it is kept in memory alone.
      }
      current.value = value;
    },
  };
}

export function choice<const T>(name: string, choices: readonly T[], initial: NoInfer<T>): Setting<T> {
  return setting(name, initial, (stored) => choices.includes(stored as T));
}
