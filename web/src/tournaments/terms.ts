import { describeTerms } from '../games/terms';
import type { Language } from '../i18n/messages';
import type { TournamentSettings } from '../wire';
import { tournamentWords } from './words';

/** "Hive · 10+5 · Swiss, 5 rounds · rated". */
export function describeSettings(settings: TournamentSettings, language: Language): string {
  const text = tournamentWords[language];
  return [
    describeTerms({ ruleset: settings.ruleset, clock: settings.clock }, language),
    text.systems[settings.system] + (settings.rounds ? `, ${text.rounds(settings.rounds)}` : ''),
    settings.gamesPerPairing === 2 && text.twoGames,
    settings.overTheBoard && text.overTheBoard,
    settings.rated && text.rated,
  ]
    .filter(Boolean)
    .join(' · ');
}
