import type { Language } from '../i18n/messages';
import { describeTimeControl } from '../i18n/time';
import type { TimeControl } from '../wire';
import { gameOf } from '.';

/** "Hive · Mosquito · 10+5". */
export function describeTerms(
  { ruleset, clock }: { ruleset: string; clock: TimeControl | null },
  language: Language,
): string {
  const game = gameOf(ruleset);
  const parts = [
    game.words[language].name,
    game.describeRuleset(ruleset, language),
    clock && describeTimeControl(clock, language),
  ];
  return parts.filter(Boolean).join(' · ');
}
