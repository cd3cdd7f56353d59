import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { usePolled } from '../api/useLoaded';
import { useLanguage, useText } from '../i18n/language';
import { signedIn, signInAddress } from '../store/players/account';
import { ErrorNotice } from '../ui/ErrorNotice';
import { Loading } from '../ui/Loading';
import { useTitle } from '../ui/useTitle';
import type { TournamentListItem } from '../wire';
import { fetchTournaments, tournamentAddress } from './api';
import { NewTournamentDialog } from './organiser/NewTournamentDialog';
import { describeSettings } from './terms';
import { tournamentWords } from './words';
import './tournaments.css';

const POLL_MILLIS = 15_000;

function List({ title, items }: { title: string; items: TournamentListItem[] }) {
  const language = useLanguage();
  const text = tournamentWords[language];
  if (items.length === 0) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      <ul class="plain-list stack">
        {items.map(({ id, settings, status, roundsPaired, players }) => (
          <li key={id} class="card tournament-item">
            <div class="row spread">
              <Link href={tournamentAddress(id)}>{settings.name}</Link>
              <span class="badge">{status === 'playing' ? text.round(roundsPaired) : text.statuses[status]}</span>
            </div>
            <p class="muted small">
              {describeSettings(settings, language)} · {text.players(players)}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function TournamentsPage() {
  const text = useText(tournamentWords);
  const { data, error, reload } = usePolled('tournaments', fetchTournaments, POLL_MILLIS);
  const [creating, setCreating] = useState(false);
  useTitle(text.tournaments);
  const others = data?.listed.filter(({ id }) => !data.mine.some((mine) => mine.id === id)) ?? [];
  return (
    <div class="page narrow">
      <div class="row spread">
        <h1>{text.tournaments}</h1>
        {signedIn() ? (
          <button type="button" class="button primary" onClick={() => setCreating(true)}>
            {text.newTournament}
          </button>
        ) : (
          <Link class="button primary" href={signInAddress('/tournaments')}>
            {text.signInToOrganise}
          </Link>
        )}
      </div>
      <ErrorNotice error={error} onRetry={reload} />
      {!data && !error && <Loading />}
      {data?.mine.length === 0 && others.length === 0 && <p class="muted">{text.none}</p>}
      <List title={text.mine} items={data?.mine ?? []} />
      <List title={text.listed} items={others} />
      {creating && <NewTournamentDialog onClose={() => setCreating(false)} />}
    </div>
  );
}
