import { useEffect } from 'preact/hooks';
import { useParams } from 'wouter-preact';
import { useLoaded } from '../api/useLoaded';
import type { GameModule } from '../games/game';
import { useRouteGame } from '../games/useRouteGame';
import { Unloaded } from '../lessons/Unloaded';
import { navigate, useAddress } from '../routing/navigation';
import { NotFound } from '../ui/Fallbacks';
import { puzzleAddress } from './addresses';
import { MistakesPage } from './mistakes/MistakesPage';
import { nextPuzzle, openPuzzle } from './puzzleSet';
import { PuzzleTable } from './PuzzleTable';
import { ThemesPage } from './ThemesPage';

/** Goes to the next puzzle's own address, so that it can be reloaded and shared. */
function NextPuzzle({ game }: { game: GameModule }) {
  const { after, theme } = useAddress().query;
  const loaded = useLoaded(`${game.id} ${theme}`, () => nextPuzzle(game, after, theme));
  const id = loaded.data;
  useEffect(() => {
    if (id) navigate(puzzleAddress(game.id, id, { theme }), { replace: true });
  }, [id]);
  return <Unloaded loaded={loaded} />;
}

function NamedPuzzle({ game, name }: { game: GameModule; name: string }) {
  const loaded = useLoaded(name, () => openPuzzle(game, name));
  if (!loaded.data) return <Unloaded loaded={loaded} />;
  return <PuzzleTable game={game} opened={loaded.data} daily={name === 'daily'} />;
}

export function PuzzlePage() {
  const game = useRouteGame();
  const { puzzle } = useParams();
  if (!game) return <NotFound />;
  if (puzzle === 'themes') return <ThemesPage game={game} />;
  if (puzzle === 'mistakes') return <MistakesPage game={game} />;
  return puzzle ? <NamedPuzzle key={`${game.id} ${puzzle}`} game={game} name={puzzle} /> : <NextPuzzle game={game} />;
}
