import type { NewGame, Opponent, TimeControl } from '../api/types';
import type { Side } from '../api/view';
import { setting } from '../setting';

export const OPPONENTS: readonly Opponent[] = ['computer', 'friend', 'self'];
export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];

export interface Choices {
  opponent: Opponent;
  level: number;
  side: Side | 'random';
  clock: TimeControl | null;
  open: boolean;
  /** By the game's id. */
  rulesets: Record<string, string>;
}

function isChoices(stored: unknown): boolean {
  const { opponent, level, rulesets } = (stored ?? {}) as Partial<Choices>;
  return OPPONENTS.some((known) => known === opponent) && LEVELS.some((known) => known === level) && Boolean(rulesets);
}

/** What the last game was started with, and so what the next one offers. */
export const lastChoices = setting<Choices>(
  'new-game',
  { opponent: 'computer', level: 2, side: 'first', clock: null, open: false, rulesets: {} },
  isChoices,
);

/** Leaves out the choices that mean nothing against this opponent. */
export function toRequest(
  { opponent, level, side, clock, open }: Choices,
  start: Pick<NewGame, 'ruleset' | 'position' | 'name'>,
): NewGame {
  const { name, ...from } = start;
  return {
    ...from,
    opponent,
    ...(clock && { clock }),
    ...(opponent !== 'self' && { side, name }),
    ...(opponent === 'computer' && { level }),
    ...(opponent === 'friend' && { open }),
  };
}
