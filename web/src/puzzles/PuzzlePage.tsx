import { useEffect } from 'preact/hooks';
import { useParams } from 'wouter-preact';
import { useLoaded } from '../api/useLoaded';
import type { GameModule } from '../games/game';
import { useRouteGame } from '../games/useRouteGame';
import { Unloaded } from '../lessons/Unloaded';
import { navigate, useAddress } from '../routing/navigation';
import { NotFound } from '../ui/Fallbacks';
import { nextPuzzle, openPuzzle } from './puzzleSet';
import { PuzzleTable } from './PuzzleTable';

/** Goes to the next puzzle's own address, so that it can be reloaded and shared. */
function NextPuzzle({ game }: { game: GameModule }) {
  const { query } = useAddress();
  const loaded = useLoaded(game.id, () => nextPuzzle(game.id, query.after));
  const id = loaded.data;
  useEffect(() => {
    if (id) navigate(`/puzzles/${game.id}/${id}`, { replace: true });
  }, [id]);
  return <Unloaded loaded={loaded} />;
}

function NamedPuzzle({ game, name }: { game: GameModule; name: string }) {
  const loaded = useLoaded(name, () => openPuzzle(game.id, name));
  if (!loaded.data) return <Unloaded loaded={loaded} />;
  return <PuzzleTable game={game} opened={loaded.data} daily={name === 'daily'} />;
}

export function PuzzlePage() {
  const game = useRouteGame();
  const { puzzle } = useParams();
  if (!game) return <NotFound />;
  return puzzle ? <NamedPuzzle key={`${game.id} ${puzzle}`} game={game} name={puzzle} /> : <NextPuzzle game={game} />;
}
