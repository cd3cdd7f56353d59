import type { GamePage } from '../api/types';
import type { Outcome } from '../api/view';
import type { GameModule } from '../games/game';
import { useLanguage, useText } from '../i18n/language';
import { describeOutcome } from '../i18n/outcomes';
import { useRevealed } from '../ui/useRevealed';
import { isPlayer } from './seat';
import type { Commands } from './useCommands';
import { playWords } from './words';

function PlayAgain({ page, commands }: { page: GamePage; commands: Commands }) {
  const text = useText(playWords);
  if (page.rematch) {
    return (
      <a class="button primary" href={`/game/${page.rematch}`}>
        {text.nextGame}
      </a>
    );
  }
  if (!isPlayer(page) || page.offer || !page.players.first || !page.players.second) return null;
  return (
    <button type="button" class="button primary" onClick={() => commands.offer('rematch')}>
      {page.opponent === 'friend' ? text.rematch : text.again}
    </button>
  );
}

interface Props {
  game: GameModule;
  page: GamePage;
  outcome: Outcome;
  commands: Commands;
}

export function Result({ game, page, outcome, commands }: Props) {
  const language = useLanguage();
  const text = playWords[language];
  const { result, reason } = describeOutcome(outcome, language, game);
  const personal = outcome.winner !== null && page.mine.length === 1;
  const verdict = page.mine[0] === outcome.winner ? text.youWon : text.youLost;
  return (
    <div ref={useRevealed<HTMLDivElement>()} class="result">
      <div>
        <h2>{personal ? verdict : result}</h2>
        <p class="small">{reason}</p>
      </div>
      <PlayAgain page={page} commands={commands} />
    </div>
  );
}
