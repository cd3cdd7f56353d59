/** Unfinished work that outlasts a reload or a closed tab, on this device only. */
export interface SavedDraft<T> {
  /** Undefined when there is none, or when what is stored fails the check. */
  read(): T | undefined;
  /** Whether it was stored. With storage blocked or full it lasts only until the page is closed. */
  write(value: T): boolean;
  clear(): void;
}

const PREFIX = 'igroteka.draft.';
const unstored = new Map<string, string>();

/** `name` says what the draft is of, such as `lesson.hive.queen`. Clear it when the work is finished. */
export function savedDraft<T>(name: string, isValid: (stored: unknown) => boolean = () => true): SavedDraft<T> {
  const key = PREFIX + name;
  return {
    read() {
      try {
        const stored: unknown = JSON.parse(unstored.get(key) ?? localStorage.getItem(key) ?? 'null');
        return stored !== null && isValid(stored) ? (stored as T) : undefined;
      } catch {
        return undefined;
      }
    },
    write(value) {
      const text = JSON.stringify(value);
      try {
        localStorage.setItem(key, text);
        unstored.delete(key);
        return true;
      } catch {
        unstored.set(key, text);
        return false;
      }
    },
    clear() {
      unstored.delete(key);
      try {
        localStorage.removeItem(key);
      } catch {
        // Storage is blocked, so it holds nothing.
      }
    },
  };
}

/** The names of the stored drafts that begin in this way. */
export function draftNames(start: string): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX + start) ? [key.slice(PREFIX.length)] : [],
    );
  } catch {
    return [];
  }
}
