import { messages, type Language } from '../i18n/messages';
import { describeTimeControl } from '../i18n/time';
import type { TimeControl } from '../wire';
import { gameOf } from '.';

const ratedWord = messages('rated', 'рейтинговая');

/** "Hive · Mosquito · 10+5 · rated". */
export function describeTerms(
  { ruleset, clock, rated }: { ruleset: string; clock: TimeControl | null; rated?: boolean },
  language: Language,
): string {
  const game = gameOf(ruleset);
  const parts = [
    game.words[language].name,
    game.describeRuleset(ruleset, language),
    clock && describeTimeControl(clock, language),
    rated && ratedWord[language],
  ];
  return parts.filter(Boolean).join(' · ');
}
