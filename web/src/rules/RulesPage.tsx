import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { useLoaded } from '../api/useLoaded';
import { games } from '../games';
import type { GameModule } from '../games/game';
import { useRouteGame } from '../games/useRouteGame';
import { useLanguage } from '../i18n/language';
import { messages } from '../i18n/messages';
import { NewGameDialog } from '../newgame/NewGameDialog';
import { Broken, NotFound } from '../ui/Fallbacks';
import { Icon } from '../ui/Icon';
import { Loading } from '../ui/Loading';
import { gameLinks } from '../ui/siteLinks';
import { useTitle } from '../ui/useTitle';
import './rules.css';

const words = messages(
  { title: (name: string) => `${name}: the rules`, play: 'Play', games: 'Games', print: 'Print a set' },
  { title: (name) => `${name}: правила`, play: 'Играть', games: 'Игры', print: 'Распечатать игру' },
);

function WaysOn({ game, onPlay }: { game: GameModule; onPlay: () => void }) {
  const language = useLanguage();
  const links = gameLinks(game.id).filter(({ href }) => !href.startsWith('/rules/'));
  return (
    <div class="row">
      <button type="button" class="button primary" onClick={onPlay}>
        <Icon name="play" />
        {words[language].play}
      </button>
      {links.map(({ href, icon, label }) => (
        <Link key={href} class="button" href={href}>
          <Icon name={icon} />
          {label[language]}
        </Link>
      ))}
      {game.loadSet && (
        <Link class="button" href={`/rules/${game.id}/print`}>
          <Icon name="print" />
          {words[language].print}
        </Link>
      )}
    </div>
  );
}

function Rules({ game }: { game: GameModule }) {
  const language = useLanguage();
  const title = words[language].title(game.words[language].name);
  const { data: Text, error } = useLoaded(game.id, () => game.loadRules());
  const [starting, setStarting] = useState(false);
  useTitle(title);
  if (error) return <Broken />;
  return (
    <div class="page narrow">
      <nav class="rules-tabs" aria-label={words[language].games}>
        {games.map(({ id, words: names }) => (
          <Link
            key={id}
            class="button compact"
            href={`/rules/${id}`}
            aria-current={id === game.id ? 'page' : undefined}
          >
            {names[language].name}
          </Link>
        ))}
      </nav>
      <div class="rules-cover" aria-hidden="true">
        <game.Cover />
      </div>
      <h1>{title}</h1>
      <article class="prose rules-text">{Text ? <Text /> : <Loading />}</article>
      <WaysOn game={game} onPlay={() => setStarting(true)} />
      {starting && <NewGameDialog game={game} onClose={() => setStarting(false)} />}
    </div>
  );
}

export function RulesPage() {
  const game = useRouteGame();
  return game ? <Rules game={game} /> : <NotFound />;
}
