// Changes that the store has not confirmed, kept in localStorage. That is written at once, even as a tab closes, and
// has a quota of its own.
import { draftNames, savedDraft } from '../../store/drafts';
import type { Heading, Study } from '../../wire';

export interface Unsaved {
  id: string;
  /** The stored version that the changes were made to, or 0. */
  version: number;
  game: string | null;
  study: Study;
  /** What was sent and never answered, and so may or may not be stored. */
  sent: { pgn: string; heading: Heading } | null;
}

/** An entry is never rewritten, so whoever removes one knows just what is removed, whatever other tabs do. */
export interface Outbox {
  /** The entry's name, or null if the browser would not keep it. */
  add(unsaved: Unsaved): string | null;
  read(name: string): Unsaved | undefined;
  remove(name: string): void;
  /** The latest first. */
  names(): string[];
}

const PREFIX = 'unsaved-analysis.';

export const outbox: Outbox = {
  add(unsaved) {
    const name = `${PREFIX}${Date.now()}.${Math.random().toString(36).slice(2)}`;
    if (savedDraft(name).write(unsaved)) return name;
    savedDraft(name).clear();
    return null;
  },
  read: (name) => savedDraft<Unsaved>(name).read(),
  remove: (name) => savedDraft(name).clear(),
  names: () => draftNames(PREFIX).sort().reverse(),
};
