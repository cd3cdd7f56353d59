import type { Heading } from '../../wire';
import { sides } from '../../board/sides';
import { gameOf } from '../../games';
import { describeTerms } from '../../games/terms';
import { useLanguage } from '../../i18n/language';
import { describeOutcome } from '../../i18n/outcomes';
import { playerName } from '../names';
import { startWords } from './words';

/** A game in a list: who played, and under that what else is known. `when` stands in for the record's own date. */
export function HeadingText({ heading, when }: { heading: Heading; when?: string }) {
  const language = useLanguage();
  const { name, ruleset, event, date, turns, outcome } = heading;
  const game = gameOf(ruleset);
  const terms = describeTerms({ ruleset, clock: null }, language);
  const players = sides.map((side) => playerName(heading[side], side, game, language)).join(' – ');
  const named = heading.first || heading.second;
  const facts = [
    name && named && players,
    (name || named) && terms,
    outcome && describeOutcome(outcome, language, game).result,
    startWords[language].moves(Math.ceil(turns / 2)),
    when ?? [event, date].filter(Boolean).join(', '),
  ];
  return (
    <>
      <game.SideIcon side="first" />
      <span class="entry-text">
        <b>{name || (named ? players : terms)}</b>
        <span class="muted small">{facts.filter(Boolean).join(' · ')}</span>
      </span>
    </>
  );
}
