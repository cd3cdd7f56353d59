import { useState } from 'preact/hooks';
import { games } from '../games';
import type { GameModule } from '../games/game';
import { useText } from '../i18n/language';
import { NewGameDialog } from '../newgame/NewGameDialog';
import { store } from '../store';
import { lazy } from '../ui/lazy';
import { useTitle } from '../ui/useTitle';
import { GameCard } from './GameCard';
import { GamesInProgress, ReceivedLink } from './Lobby';
import { homeWords } from './words';
import './home.css';

const PublicGames = lazy(async () => (await import('../lobby/PublicGames')).PublicGames);

export function HomePage() {
  const text = useText(homeWords);
  const [chosen, setChosen] = useState<GameModule | null>(null);
  useTitle();
  return (
    <div class="page">
      <div class="home-intro">
        <h1>{text.heading}</h1>
        <p class="muted">{text.lead}</p>
      </div>
      <ul class="plain-list game-cards">
        {games.map((game) => (
          <GameCard key={game.id} game={game} onPlay={() => setChosen(game)} />
        ))}
      </ul>
      <div class="lobby">
        <GamesInProgress />
        {store.can.hostFriends ? <PublicGames /> : <ReceivedLink />}
      </div>
      {chosen && <NewGameDialog game={chosen} onClose={() => setChosen(null)} />}
    </div>
  );
}
