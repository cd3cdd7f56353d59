import { sides } from '../board/sides';
import type { GameModule } from '../games/game';
import type { Language } from '../i18n/messages';
import { describePlayer } from '../i18n/players';
import type { Side, StudyTag } from '../wire';

const OUR_ENGINE = /^Igroteka level (\d)$/;

const NAME_TAGS: Record<Side, string> = { first: 'White', second: 'Black' };

export const nameIn = (tags: StudyTag[], side: Side): string =>
  tags.find(({ name }) => name === NAME_TAGS[side])?.value ?? '';

const STUDY_NAME = 'StudyName';

/** What its author called an analysis, or nothing. */
export const studyName = (tags: StudyTag[]): string => tags.find(({ name }) => name === STUDY_NAME)?.value.trim() ?? '';

export function withStudyName(tags: StudyTag[], typed: string): StudyTag[] {
  const others = tags.filter(({ name }) => name !== STUDY_NAME);
  const value = typed.trim();
  return value ? [...others, { name: STUDY_NAME, value }] : others;
}

/** A player as a record names them, or else their side. */
export function playerName(name: string, side: Side, game: GameModule, language: Language): string {
  const level = name.match(OUR_ENGINE)?.[1];
  if (level) return describePlayer({ name: null, level: Number(level) }, language);
  return name || game.words[language].sides[side];
}

/** Both players, or nothing if the record names neither. */
export function playersIn(tags: StudyTag[], game: GameModule, language: Language): string {
  if (!sides.some((side) => nameIn(tags, side))) return '';
  return sides.map((side) => playerName(nameIn(tags, side), side, game, language)).join(' – ');
}
