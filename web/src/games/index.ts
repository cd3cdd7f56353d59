import './common/drawing/board.css';
import { dao } from './dao';
import type { GameModule } from './game';
import { hive } from './hive';
import { vasarely } from './vasarely';

// The pages pass each game's own states back to it, so they need not know its board's type.
export const games = [hive, dao, vasarely] as unknown as GameModule[];

/** The game that a ruleset such as `hive:mlp` belongs to. */
export function gameOf(ruleset: string): GameModule {
  const game = games.find(({ id }) => id === ruleset.split(':')[0]);
  if (!game) throw new Error(`No game has the ruleset ${ruleset}`);
  return game;
}
