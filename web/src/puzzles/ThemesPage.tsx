import { Link } from 'wouter-preact';
import type { GameModule } from '../games/game';
import { useLanguage } from '../i18n/language';
import { Unloaded } from '../lessons/Unloaded';
import { useProgress } from '../lessons/useProgress';
import { useTitle } from '../ui/useTitle';
import { puzzleAddress } from './addresses';
import { loadPuzzleSet } from './puzzleSet';
import { puzzleWords } from './words';
import './puzzles.css';

/** A game's themes, each with how many of its puzzles the player has solved. */
export function ThemesPage({ game }: { game: GameModule }) {
  const language = useLanguage();
  const text = puzzleWords[language];
  const title = text.themesOf(game.words[language].name);
  const loaded = useProgress(game.id, () => loadPuzzleSet(game));
  useTitle(title);
  if (!loaded.data) return <Unloaded loaded={loaded} />;
  const { puzzles, score, themes } = loaded.data;
  return (
    <div class="page narrow">
      <header class="stack">
        <h1>{title}</h1>
        <p class="muted">{text.themesLead}</p>
        <p>
          <Link href={puzzleAddress(game.id, null)}>{text.anyTheme}</Link>
        </p>
      </header>
      <ul class="plain-list puzzle-themes">
        {Object.entries(themes[language]).map(([theme, [name, about]]) => {
          const ids = [...puzzles].flatMap(([id, puzzle]) => (puzzle.themes.includes(theme) ? [id] : []));
          const solved = ids.filter((id) => score.results[id]?.solved).length;
          return (
            ids.length > 0 && (
              <li key={theme}>
                <Link class="card puzzle-theme" href={puzzleAddress(game.id, null, { theme })}>
                  <strong>{name}</strong>
                  <span class="muted small">{text.countOf(solved, ids.length)}</span>
                  <span class="muted small puzzle-theme-about">{about}</span>
                </Link>
              </li>
            )
          );
        })}
      </ul>
    </div>
  );
}
