import { Link } from 'wouter-preact';
import type { GamePage } from '../../api/types';
import type { Outcome } from '../../api/view';
import type { GameModule } from '../../games/game';
import { useLanguage, useText } from '../../i18n/language';
import type { Language } from '../../i18n/messages';
import { describeOutcome } from '../../i18n/outcomes';
import { useRevealed } from '../../ui/useRevealed';
import { isPlayer } from '../live/seat';
import type { Commands } from '../live/useCommands';
import { statusWords } from './words';

function PlayAgain({ page, commands }: { page: GamePage; commands: Commands }) {
  const text = useText(statusWords);
  if (page.rematch) {
    return (
      <Link class="button primary" href={`/game/${page.rematch}`}>
        {text.nextGame}
      </Link>
    );
  }
  if (!isPlayer(page) || page.offer || !page.players.first || !page.players.second) return null;
  return (
    <button type="button" class="button primary" onClick={() => commands.offer('rematch')}>
      {page.opponent === 'friend' ? text.rematch : text.again}
    </button>
  );
}

/** A player with one seat reads "You won"; anyone else, "White wins". */
function asSeenFrom({ mine }: GamePage, outcome: Outcome, language: Language, game: GameModule) {
  const neutral = describeOutcome(outcome, language, game);
  if (outcome.winner === null || mine.length !== 1) return neutral;
  const words = statusWords[language][mine[0] === outcome.winner ? 'won' : 'lost'];
  const { reason } = outcome;
  return {
    result: words.verdict,
    reason: reason === 'resignation' || reason === 'time' ? words[reason] : neutral.reason,
  };
}

interface Props {
  game: GameModule;
  page: GamePage;
  outcome: Outcome;
  commands: Commands;
}

export function Result({ game, page, outcome, commands }: Props) {
  const language = useLanguage();
  const { result, reason } = asSeenFrom(page, outcome, language, game);
  return (
    <div ref={useRevealed<HTMLDivElement>()} class="result">
      <div>
        <h2>{result}</h2>
        <p class="small">{reason}</p>
      </div>
      <PlayAgain page={page} commands={commands} />
    </div>
  );
}
