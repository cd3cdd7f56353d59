import type { ComponentChildren } from 'preact';
import { games } from '../games';
import type { GameModule } from '../games/game';
import { useLanguage } from '../i18n/language';
import { StorageNotice } from '../settings/data/StorageNotice';
import { useTitle } from '../ui/useTitle';
import './course.css';

interface Props {
  title: string;
  lead: string;
  /** What a game's card holds under its name. */
  children: (game: GameModule) => ComponentChildren;
}

/** A page with a card for each game. */
export function GameChoice({ title, lead, children }: Props) {
  const language = useLanguage();
  useTitle(title);
  return (
    <div class="page narrow">
      <header class="stack">
        <h1>{title}</h1>
        <p class="muted">{lead}</p>
      </header>
      <StorageNotice />
      <ul class="plain-list stack">
        {games.map((game) => (
          <li key={game.id} class="card game-choice">
            <div class="game-choice-cover" aria-hidden="true">
              <game.Cover />
            </div>
            <h2>{game.words[language].name}</h2>
            {children(game)}
          </li>
        ))}
      </ul>
    </div>
  );
}
