import { useParams } from 'wouter-preact';
import { fetchLeaders } from '../api/ratings';
import { useLoaded } from '../api/useLoaded';
import { games } from '../games';
import { useLanguage, useText } from '../i18n/language';
import { navigate } from '../routing/navigation';
import { store } from '../store';
import { signedIn } from '../store/players/account';
import { ErrorNotice } from '../ui/ErrorNotice';
import { NotFound } from '../ui/Fallbacks';
import { Loading } from '../ui/Loading';
import { PlayerName } from '../ui/PlayerName';
import { RatingFigure } from '../ui/RatingFigure';
import { Segmented } from '../ui/Segmented';
import { useTitle } from '../ui/useTitle';
import type { LeaderBoard } from '../wire';
import { ratingWords } from './words';
import './ratings.css';

function LeaderTable({ leaders }: LeaderBoard) {
  const text = useText(ratingWords);
  if (leaders.length === 0) return <p class="card muted">{text.noLeaders}</p>;
  return (
    <div class="card stack">
      <table class="leaders">
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{text.place}</span>
            </th>
            <th scope="col">{text.player}</th>
            <th scope="col">{text.rating}</th>
            <th scope="col">{text.played}</th>
          </tr>
        </thead>
        <tbody>
          {leaders.map(({ name, bot, rating }, index) => (
            <tr key={name} aria-current={name === signedIn()?.name || undefined}>
              <td class="muted">{index + 1}</td>
              <th scope="row">
                <PlayerName name={name} bot={bot} account />
              </th>
              <td>
                <RatingFigure {...rating} />
              </td>
              <td class="muted">{rating.games}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {leaders.some(({ rating }) => rating.provisional) && <p class="muted small">{text.provisional}</p>}
    </div>
  );
}

function Leaders({ game }: { game: string }) {
  const language = useLanguage();
  const text = ratingWords[language];
  const { data, error, reload } = useLoaded(game, () => fetchLeaders(game));
  useTitle(text.leaders);
  return (
    <div class="page narrow">
      <h1>{text.leaders}</h1>
      <Segmented
        label={text.game}
        options={games.map(({ id, words }) => ({ value: id, label: words[language].name }))}
        value={game}
        onChange={(id) => navigate(`/leaders/${id}`, { replace: true })}
      />
      <ErrorNotice error={error} onRetry={reload} />
      {data ? <LeaderTable {...data} /> : !error && <Loading />}
    </div>
  );
}

export function LeadersPage() {
  const { game = games[0]?.id } = useParams();
  const known = games.find(({ id }) => id === game);
  return store.can.accounts && known ? <Leaders game={known.id} /> : <NotFound />;
}
