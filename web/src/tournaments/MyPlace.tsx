import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { useTask } from '../api/useTask';
import { gameOf } from '../games';
import { useText } from '../i18n/language';
import { signedIn, signInAddress } from '../store/players/account';
import { Confirm } from '../ui/Confirm';
import { ErrorNotice } from '../ui/ErrorNotice';
import type { TournamentView } from '../wire';
import { tournamentAddress } from './api';
import { EntrantName } from './EntrantName';
import { currentRound, hasRoundsLeft, isOpen, linesById } from './results';
import type { TournamentProps } from './useTournament';
import { tournamentWords } from './words';

/** The viewer's next game of this round, if there is one. */
function MyGame({ tournament }: { tournament: TournamentView }) {
  const text = useText(tournamentWords);
  const { sides } = useText(gameOf(tournament.settings.ruleset).words);
  const { me, status } = tournament;
  const mine = currentRound(tournament).filter(({ firstId, secondId }) => me === firstId || me === secondId);
  const next = mine.find(isOpen);
  if (me === null || status !== 'playing') return null;
  if (!next) return mine[0]?.secondId === null ? <p class="notice">{text.myBye}</p> : null;
  const side = next.firstId === me ? 'first' : 'second';
  const opponent = linesById(tournament).get(side === 'first' ? (next.secondId ?? 0) : next.firstId);
  return (
    <div class="notice row spread" role="status">
      <span>
        {text.myBoard(next.board, sides[side])} <EntrantName line={opponent} />
      </span>
      {next.game ? (
        <Link class="button primary" href={`/game/${next.game}`}>
          {text.play}
        </Link>
      ) : (
        <span class="small">{text.myRealBoard}</span>
      )}
    </div>
  );
}

function Entry({ tournament, change }: TournamentProps) {
  const text = useText(tournamentWords);
  const task = useTask();
  const [leaving, setLeaving] = useState(false);
  const { id, me, entriesOpen, organising, settings } = tournament;
  const presence = me === null ? 'outside' : linesById(tournament).get(me)?.presence;
  if (presence === 'removed') return <p class="notice warning">{text.removed}</p>;
  if (presence === 'outside' && !entriesOpen) return organising ? null : <p class="muted">{text.entriesClosed}</p>;
  if (presence === 'outside' && !signedIn()) {
    return (
      <p>
        <Link class="button primary" href={signInAddress(tournamentAddress(id))}>
          {text.signInToJoin}
        </Link>
      </p>
    );
  }
  function withdraw() {
    setLeaving(false);
    task.run(() => change('withdraw', {}));
  }
  return (
    <div class="row">
      {presence === 'active' ? (
        <>
          <span>{text.entered}</span>
          <button type="button" class="button compact" onClick={() => setLeaving(true)}>
            {text.withdraw}
          </button>
        </>
      ) : (
        <button
          type="button"
          class={organising ? 'button' : 'button primary'}
          aria-disabled={task.busy}
          onClick={() => task.run(() => change('join', {}))}
        >
          {presence === 'withdrawn' ? text.comeBack : text.join}
        </button>
      )}
      <ErrorNotice error={task.error} />
      {leaving && (
        <Confirm
          question={text.withdrawQuestion}
          verb={text.withdraw}
          onConfirm={withdraw}
          onClose={() => setLeaving(false)}
        >
          <p>{text.withdrawEffects[settings.system]}</p>
        </Confirm>
      )}
    </div>
  );
}

/** What the viewer can do as a player. */
export function MyPlace(props: TournamentProps) {
  return (
    <>
      <MyGame tournament={props.tournament} />
      {hasRoundsLeft(props.tournament) && <Entry {...props} />}
    </>
  );
}
