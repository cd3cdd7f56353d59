import { useMemo } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { usePolled } from '../../api/useLoaded';
import { gameOf } from '../../games';
import { useText } from '../../i18n/language';
import { formatClock } from '../../play/players/clockTime';
import { ErrorNotice } from '../../ui/ErrorNotice';
import type { Side, TournamentView, TournamentViewPairing, WallGame } from '../../wire';
import { fetchWall } from '../api';
import { EntrantName } from '../EntrantName';
import { linesById, markOf } from '../results';
import { tournamentWords } from '../words';

const POLL_MILLIS = 1000;

interface BoardProps {
  tournament: TournamentView;
  pairing: TournamentViewPairing;
  live: WallGame | undefined;
}

function Seat({ tournament, pairing, live, side }: BoardProps & { side: Side }) {
  const { SideIcon } = gameOf(tournament.settings.ruleset);
  const line = linesById(tournament).get(side === 'first' ? pairing.firstId : (pairing.secondId ?? 0));
  // Days on a clock are no news on a wall.
  const clock = !tournament.settings.clock?.daysPerTurn && live?.clock && formatClock(live.clock.millis[side]);
  return (
    <div class={live?.position.toAct === side ? 'wall-seat to-act' : 'wall-seat'}>
      <SideIcon side={side} />
      <span class="wall-name">
        <EntrantName line={line} plain />
      </span>
      <b>{pairing.result ? markOf(pairing.result, side) : clock}</b>
    </div>
  );
}

function LiveBoard(props: BoardProps) {
  const { tournament, pairing, live } = props;
  const game = gameOf(tournament.settings.ruleset);
  // The clocks change with every poll, but the board is drawn again only after a move.
  const board = useMemo(() => live && <game.Board state={live.position} orientation="first" />, [live?.version]);
  return (
    <li class="wall-board">
      <Seat {...props} side="second" />
      <div class="wall-position" inert>
        {board}
      </div>
      <Seat {...props} side="first" />
      <Link href={`/game/${pairing.game ?? ''}`} aria-label={useText(tournamentWords).board(pairing.board)} />
    </li>
  );
}

/** One request a second brings them all, where a socket for each would use up the limit of the hall's one address. */
export function LiveBoards({
  tournament,
  pairings,
}: {
  tournament: TournamentView;
  pairings: TournamentViewPairing[];
}) {
  const ids = pairings.flatMap(({ game }) => game ?? []);
  const { data, error } = usePolled(ids.join(), () => fetchWall(ids), POLL_MILLIS);
  return (
    <>
      <ErrorNotice error={error} />
      <ul class="plain-list wall-boards" style={{ '--columns': pairings.length }}>
        {pairings.map((pairing) => (
          <LiveBoard
            key={pairing.game}
            tournament={tournament}
            pairing={pairing}
            live={data?.games.find(({ id }) => id === pairing.game)}
          />
        ))}
      </ul>
    </>
  );
}
