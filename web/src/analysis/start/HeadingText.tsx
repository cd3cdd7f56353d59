import type { Heading } from '../../wire';
import { sides } from '../../board/sides';
import { gameOf } from '../../games';
import { describeTerms } from '../../games/terms';
import { useLanguage } from '../../i18n/language';
import { describeOutcome } from '../../i18n/outcomes';
import { describeRecordDate } from '../../i18n/time';
import { playerName } from '../names';
import { startWords } from './words';

/** The ruleset that most games of a list share, to be named once above it. */
export function usualRuleset(headings: { ruleset: string }[]): string | undefined {
  const counts = new Map<string, number>();
  headings.forEach(({ ruleset }) => counts.set(ruleset, (counts.get(ruleset) ?? 0) + 1));
  const [ruleset, count = 0] = [...counts].sort(([, a], [, b]) => b - a)[0] ?? [];
  return count > 1 ? ruleset : undefined;
}

export function UsualTerms({ ruleset }: { ruleset: string | undefined }) {
  const language = useLanguage();
  if (ruleset === undefined) return null;
  return (
    <p class="muted small">{startWords[language].usualTerms(describeTerms({ ruleset, clock: null }, language))}</p>
  );
}

/** A game in a list: who played, and under that what else is known. `when` stands in for the record's own date. */
export function HeadingText({ heading, when, usual }: { heading: Heading; when?: string; usual?: string }) {
  const language = useLanguage();
  const { name, ruleset, event, date, turns, outcome } = heading;
  const game = gameOf(ruleset);
  const terms = ruleset !== usual && describeTerms({ ruleset, clock: null }, language);
  const players = sides.map((side) => playerName(heading[side], side, game, language)).join(' – ');
  const named = heading.first || heading.second;
  const title = name || (named || !terms ? players : terms);
  const facts = [
    name && named && players,
    title !== terms && terms,
    outcome && describeOutcome(outcome, language, game).result,
    startWords[language].moves(Math.ceil(turns / 2)),
    when ?? [event, date && describeRecordDate(date, language)].filter(Boolean).join(', '),
  ];
  return (
    <>
      <game.SideIcon side="first" />
      <span class="entry-text">
        <b>{title}</b>
        <span class="muted small">{facts.filter(Boolean).join(' · ')}</span>
      </span>
    </>
  );
}
