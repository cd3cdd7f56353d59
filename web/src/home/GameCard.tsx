import { Link } from 'wouter-preact';
import type { GameModule } from '../games/game';
import { useLanguage } from '../i18n/language';
import { gameLinks } from '../ui/siteLinks';
import { homeWords } from './words';

export function GameCard({ game, onPlay }: { game: GameModule; onPlay: () => void }) {
  const language = useLanguage();
  const text = homeWords[language];
  const { name, summary } = game.words[language];
  return (
    <li class="card game-card">
      <div class="game-card-cover" aria-hidden="true" onClick={onPlay}>
        <game.Cover />
      </div>
      <h2>{name}</h2>
      <p class="muted">{summary}</p>
      <button type="button" class="button primary" aria-label={text.playGame(name)} onClick={onPlay}>
        {text.play}
      </button>
      <div class="game-card-links">
        {gameLinks(game.id).map(({ href, label }) => (
          <Link key={href} class="button quiet compact" href={href} aria-label={`${label[language]}: ${name}`}>
            {label[language]}
          </Link>
        ))}
      </div>
    </li>
  );
}
