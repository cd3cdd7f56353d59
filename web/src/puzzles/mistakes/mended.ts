import { savedDraft } from '../../store/drafts';

const MOST_KEPT = 2000;

const saved = (game: string) => savedDraft<string[]>(`puzzle.${game}.mended`, Array.isArray);

/** The ids of the mistakes for which the player has found a better turn at the first try, on this device. */
export const mendedIn = (game: string): string[] => saved(game).read() ?? [];

export function markMended(game: string, id: string): void {
  saved(game).write([...mendedIn(game).filter((other) => other !== id), id].slice(-MOST_KEPT));
}

export function unmarkMended(game: string, ids: string[]): void {
  saved(game).write(mendedIn(game).filter((id) => !ids.includes(id)));
}

/** The first that is not mended, going round from the one after `last`. So one that was missed comes back. */
export function nextToMend(ids: string[], mended: string[], last?: string): string | undefined {
  const start = last === undefined ? 0 : ids.indexOf(last) + 1;
  return [...ids.slice(start), ...ids.slice(0, start)].find((id) => !mended.includes(id));
}
