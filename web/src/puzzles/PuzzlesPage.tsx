import { Link } from 'wouter-preact';
import type { GameModule } from '../games/game';
import { useText } from '../i18n/language';
import { GameChoice } from '../lessons/GameChoice';
import { useProgress } from '../lessons/useProgress';
import { ErrorNotice } from '../ui/ErrorNotice';
import { Icon } from '../ui/Icon';
import { mistakesAddress, themesAddress } from './addresses';
import { mistakeWords } from './mistakes/words';
import { loadPuzzleSet } from './puzzleSet';
import { puzzleWords } from './words';

function Summary({ game }: { game: GameModule }) {
  const text = useText(puzzleWords);
  const { data, error, reload } = useProgress(game.id, () => loadPuzzleSet(game));
  return (
    <>
      <p class="muted">
        {data && (
          <>
            {text.yourRating}: {data.score.rating}
            <br />
            {text.solvedOf(data.score.solved, data.total)}
          </>
        )}
      </p>
      <div class="row">
        <ErrorNotice error={error} onRetry={reload} />
        <Link class="button primary" href={`/puzzles/${game.id}`}>
          {text.solve}
        </Link>
        <Link class="button" href={`/puzzles/${game.id}/daily`}>
          {data?.dailySolved && <Icon name="check" />}
          {data?.dailySolved ? text.dailySolved : text.daily}
        </Link>
        <Link class="button" href={themesAddress(game.id)}>
          {text.themes}
        </Link>
        <Link class="button" href={mistakesAddress(game.id)}>
          {useText(mistakeWords).title}
        </Link>
      </div>
    </>
  );
}

export function PuzzlesPage() {
  const text = useText(puzzleWords);
  return (
    <GameChoice title={text.puzzles} lead={text.lead}>
      {(game) => <Summary game={game} />}
    </GameChoice>
  );
}
