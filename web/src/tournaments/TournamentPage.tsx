import { useState } from 'preact/hooks';
import { Link, useParams } from 'wouter-preact';
import { useLanguage, useText } from '../i18n/language';
import { SharedLink } from '../sharing/SharedLink';
import { Dialog } from '../ui/Dialog';
import { ErrorNotice } from '../ui/ErrorNotice';
import { Icon } from '../ui/Icon';
import { Loading } from '../ui/Loading';
import { PlayerName } from '../ui/PlayerName';
import { Segmented } from '../ui/Segmented';
import { useTitle } from '../ui/useTitle';
import type { TournamentView } from '../wire';
import { tournamentAddress, tournamentPath } from './api';
import { MyPlace } from './MyPlace';
import { OrganiserPanel } from './organiser/OrganiserPanel';
import { CrossTable } from './tables/CrossTable';
import { Rounds } from './tables/Rounds';
import { Standings } from './tables/Standings';
import { describeSettings } from './terms';
import { useTournament, type TournamentProps } from './useTournament';
import { tournamentWords } from './words';
import './tournaments.css';

const TABS = ['rounds', 'standings', 'cross'] as const;
/** The server writes no more games than this into one file. */
const MOST_IN_A_FILE = 2500;

function Heading({ tournament }: { tournament: TournamentView }) {
  const language = useLanguage();
  const text = tournamentWords[language];
  const { settings, status, rounds, plannedRounds, organiser, standings } = tournament;
  return (
    <header class="stack tournament-heading">
      <div class="row spread">
        <h1>{settings.name}</h1>
        <span class="badge">
          {status === 'playing' ? text.roundOf(rounds.length, plannedRounds) : text.statuses[status]}
        </span>
      </div>
      <p class="muted">
        {describeSettings(settings, language)} · {text.players(standings.length)}
        {organiser && (
          <>
            {` · ${text.organiser} `}
            <PlayerName name={organiser} account />
          </>
        )}
      </p>
    </header>
  );
}

function Links({ tournament: { id, rounds } }: { tournament: TournamentView }) {
  const language = useLanguage();
  const text = tournamentWords[language];
  const [sharing, setSharing] = useState(false);
  const boards = rounds.flat().length;
  // A Russian spreadsheet expects semicolons, and would read 1.5 as a date.
  const separator = language === 'ru' ? 'semicolon' : 'comma';
  return (
    <div class="row">
      <button type="button" class="button compact" onClick={() => setSharing(true)}>
        <Icon name="link" />
        {text.share}
      </button>
      <Link class="button compact" href={`${tournamentAddress(id)}/wall`}>
        <Icon name="eye" />
        {text.wall}
      </Link>
      {boards > 0 && boards <= MOST_IN_A_FILE && (
        <a class="button compact" href={`${tournamentPath(id)}/record`} download>
          <Icon name="download" />
          {text.pgn}
        </a>
      )}
      <a class="button compact" href={`${tournamentPath(id)}/standings?separator=${separator}`} download>
        <Icon name="download" />
        {text.csv}
      </a>
      {sharing && (
        <Dialog title={text.share} onClose={() => setSharing(false)}>
          <SharedLink label={text.link} path={tournamentAddress(id)} />
        </Dialog>
      )}
    </div>
  );
}

function Tables(props: TournamentProps) {
  const text = useText(tournamentWords);
  const { rounds, status } = props.tournament;
  const [chosen, setChosen] = useState<(typeof TABS)[number]>();
  const tab = chosen ?? (status === 'playing' ? 'rounds' : 'standings');
  if (rounds.length === 0) return <Standings {...props} />;
  return (
    <section class="stack">
      <Segmented
        label={text.show}
        options={TABS.map((value) => ({ value, label: text.tabs[value] }))}
        value={tab}
        onChange={setChosen}
      />
      {tab === 'rounds' && <Rounds key={rounds.length} {...props} />}
      {tab === 'standings' && <Standings {...props} />}
      {tab === 'cross' && <CrossTable tournament={props.tournament} />}
    </section>
  );
}

export function TournamentPage() {
  const { id = '' } = useParams();
  const { tournament, error, change, reload } = useTournament(id);
  useTitle(tournament?.settings.name);
  return (
    <div class="page tournament">
      <ErrorNotice error={error} onRetry={reload} />
      {!tournament && !error && <Loading />}
      {tournament && (
        <>
          <Heading tournament={tournament} />
          <MyPlace tournament={tournament} change={change} />
          {tournament.organising && <OrganiserPanel tournament={tournament} change={change} />}
          <Links tournament={tournament} />
          <Tables tournament={tournament} change={change} />
        </>
      )}
    </div>
  );
}
