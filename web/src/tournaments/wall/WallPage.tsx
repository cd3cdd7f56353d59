import { useEffect, useRef, useState } from 'preact/hooks';
import { Link, useParams } from 'wouter-preact';
import { useText } from '../../i18n/language';
import { SharedLink } from '../../sharing/SharedLink';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { IconButton } from '../../ui/IconButton';
import { Loading } from '../../ui/Loading';
import { useTitle } from '../../ui/useTitle';
import type { TournamentView } from '../../wire';
import { tournamentAddress } from '../api';
import { currentRound, isOpen } from '../results';
import { Rounds } from '../tables/Rounds';
import { Standings } from '../tables/Standings';
import { useTournament, type TournamentProps } from '../useTournament';
import { tournamentWords } from '../words';
import { LiveBoards } from './LiveBoards';
import '../tournaments.css';
import './wall.css';

const BOARDS_A_PAGE = 4;
const PAGE_MILLIS = 20_000;

/** The round's games on the server. Once they overflow a page the finished ones make room, as do waiting return games. */
function boardsToShow(tournament: TournamentView) {
  const round = currentRound(tournament);
  const waits = (index: number) => {
    const before = tournament.settings.gamesPerPairing === 2 && index % 2 === 1 ? round[index - 1] : undefined;
    return before !== undefined && isOpen(before);
  };
  const online = round.filter(({ game }, index) => game && !waits(index));
  if (!round.some(isOpen)) return [];
  return online.length > BOARDS_A_PAGE ? online.filter(isOpen) : online;
}

/** With no live board to show: the way in before the start, then the pairings, and between rounds the standings. */
function Notice({ tournament, change }: TournamentProps) {
  const text = useText(tournamentWords);
  const shown = { ...tournament, organising: false, me: null };
  return (
    <div class="wall-notice">
      {tournament.entriesOpen && tournament.rounds.length === 0 && (
        <SharedLink label={text.link} path={tournamentAddress(tournament.id)} />
      )}
      {currentRound(tournament).some(isOpen) && (
        <div class="stack">
          <Rounds key={tournament.rounds.length} tournament={shown} change={change} />
        </div>
      )}
      <Standings tournament={shown} />
    </div>
  );
}

function Wall({ tournament, change }: TournamentProps) {
  const text = useText(tournamentWords);
  const element = useRef<HTMLDivElement>(null);
  const [turns, setTurns] = useState(0);
  const boards = boardsToShow(tournament);
  const pages = Math.max(1, Math.ceil(boards.length / BOARDS_A_PAGE));
  const page = ((turns % pages) + pages) % pages;
  const { id, settings, status, rounds, plannedRounds } = tournament;
  useEffect(() => {
    const timer = setTimeout(() => setTurns(turns + 1), PAGE_MILLIS);
    return () => clearTimeout(timer);
  }, [turns]);
  return (
    <div ref={element} class="wall">
      <header class="row">
        <h1>
          <Link href={tournamentAddress(id)}>{settings.name}</Link>
        </h1>
        <span class="badge">
          {status === 'playing' ? text.roundOf(rounds.length, plannedRounds) : text.statuses[status]}
        </span>
        {pages > 1 && (
          <span class="row">
            <IconButton icon="previous" label={text.previousBoards} onClick={() => setTurns(page - 1)} />
            {page + 1} / {pages}
            <IconButton icon="next" label={text.nextBoards} onClick={() => setTurns(page + 1)} />
          </span>
        )}
        {'requestFullscreen' in document.body && (
          <button
            type="button"
            class="button compact wall-full"
            onClick={() => void element.current?.requestFullscreen()}
          >
            {text.fullScreen}
          </button>
        )}
      </header>
      {boards.length > 0 ? (
        <LiveBoards tournament={tournament} pairings={boards.slice(page * BOARDS_A_PAGE, (page + 1) * BOARDS_A_PAGE)} />
      ) : (
        <Notice tournament={tournament} change={change} />
      )}
    </div>
  );
}

/** The tournament for a projector. It follows the rounds and turns its pages with nobody at the keyboard. */
export function WallPage() {
  const { id = '' } = useParams();
  const { tournament, error, change, reload } = useTournament(id);
  useTitle(tournament?.settings.name);
  if (tournament) return <Wall tournament={tournament} change={change} />;
  return <div class="page">{error ? <ErrorNotice error={error} onRetry={reload} /> : <Loading />}</div>;
}
