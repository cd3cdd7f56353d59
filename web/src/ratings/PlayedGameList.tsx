import { useState } from 'preact/hooks';
import { fetchPlayedGames } from '../api/ratings';
import { useLoaded } from '../api/useLoaded';
import { useTask } from '../api/useTask';
import { gameOf } from '../games';
import { describeTerms } from '../games/terms';
import { useLanguage, useText } from '../i18n/language';
import { describeMoment } from '../i18n/time';
import { GameRow } from '../mygames/GameRow';
import { ErrorNotice } from '../ui/ErrorNotice';
import { PlayerName } from '../ui/PlayerName';
import { RatingFigure } from '../ui/RatingFigure';
import type { PlayedGames, PlayedGamesGame } from '../wire';
import { ratingWords } from './words';

function PlayedRow({ id, ruleset, side, opponent, outcome, endedAt, rating }: PlayedGamesGame) {
  const language = useLanguage();
  const text = ratingWords[language];
  const notWon = outcome.winner ? text.lost : text.drawn;
  return (
    <GameRow
      game={gameOf(ruleset)}
      href={`/game/${id}`}
      title={<PlayerName {...opponent} plain />}
      details={
        <>
          {describeTerms({ ruleset, clock: null }, language)} · {rating ? <RatingFigure {...rating} /> : text.casual} ·{' '}
          {describeMoment(endedAt, language)}
        </>
      }
      badge={outcome.winner === side ? { label: text.won, tone: 'good' } : { label: notWon, tone: 'plain' }}
    />
  );
}

export function PlayedGameList({ name }: { name: string }) {
  const text = useText(ratingWords);
  const { data, error, reload } = useLoaded(name, () => fetchPlayedGames(name, 0));
  const [later, setLater] = useState<PlayedGames[]>([]);
  const task = useTask();
  const pages = data ? [data, ...later] : [];
  const next = pages.at(-1)?.next;
  // A game that ends meanwhile pushes another onto the next page, where it comes again.
  const games = new Map(pages.flatMap((page) => page.games).map((game) => [game.id, game]));
  const showMore = (offset: number) => task.run(async () => setLater([...later, await fetchPlayedGames(name, offset)]));
  return (
    <section class="stack">
      <h2>{text.history}</h2>
      <ErrorNotice error={error} onRetry={reload} />
      {data && games.size === 0 && <p class="muted">{text.noHistory}</p>}
      {games.size > 0 && (
        <ul class="card game-rows">
          {[...games.values()].map((game) => (
            <PlayedRow key={game.id} {...game} />
          ))}
        </ul>
      )}
      <ErrorNotice error={task.error} />
      {next && (
        <button type="button" class="button" onClick={() => showMore(next)}>
          {text.more}
        </button>
      )}
    </section>
  );
}
