import { Link } from 'wouter-preact';
import { useLoaded } from '../api/useLoaded';
import type { GameModule } from '../games/game';
import { useText } from '../i18n/language';
import { GameChoice } from '../lessons/GameChoice';
import { ErrorNotice } from '../ui/ErrorNotice';
import { Icon } from '../ui/Icon';
import { fetchPuzzle } from './api';
import { puzzleWords } from './words';

function Summary({ game }: { game: GameModule }) {
  const text = useText(puzzleWords);
  const { data, error, reload } = useLoaded(game.id, () => fetchPuzzle(game.id, 'daily'));
  const player = data?.player;
  return (
    <>
      <p class="muted">
        {player && (
          <>
            {text.yourRating}: {player.rating}
            <br />
            {text.solvedOf(player.solved, player.total)}
          </>
        )}
      </p>
      <div class="row">
        <ErrorNotice error={error} onRetry={reload} />
        <Link class="button primary" href={`/puzzles/${game.id}`}>
          {text.solve}
        </Link>
        <Link class="button" href={`/puzzles/${game.id}/daily`}>
          {player?.attempt?.solved && <Icon name="check" />}
          {text.daily}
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
