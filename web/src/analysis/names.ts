import type { GameModule } from '../games/game';
import type { Language } from '../i18n/messages';
import { describePlayer } from '../i18n/players';
import type { Side, StudyTag } from '../wire';

const OUR_ENGINE = /^Igroteka level (\d)$/;

const NAME_TAGS: Record<Side, string> = { first: 'White', second: 'Black' };

export const nameIn = (tags: StudyTag[], side: Side): string =>
  tags.find(({ name }) => name === NAME_TAGS[side])?.value ?? '';

/** A player as a record names them, or else their side. */
export function playerName(name: string, side: Side, game: GameModule, language: Language): string {
  const level = name.match(OUR_ENGINE)?.[1];
  if (level) return describePlayer({ name: null, level: Number(level) }, language);
  return name || game.words[language].sides[side];
}
