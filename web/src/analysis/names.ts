import type { Side } from '../api/view';
import type { GameModule } from '../games/game';
import type { Language } from '../i18n/messages';
import { describePlayer } from '../i18n/players';

const OUR_ENGINE = /^Igroteka level (\d)$/;

export const NAME_TAGS: Record<Side, string> = { first: 'White', second: 'Black' };

/** A player as a record names them, or else their side. */
export function playerName(name: string | undefined, side: Side, game: GameModule, language: Language): string {
  const level = name?.match(OUR_ENGINE)?.[1];
  if (level) return describePlayer({ name: null, level: Number(level) }, language);
  return name || game.words[language].sides[side];
}
