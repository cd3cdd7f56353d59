import { useState } from 'preact/hooks';
import { useTask } from '../../api/useTask';
import { useText } from '../../i18n/language';
import { navigate } from '../../routing/navigation';
import { SharedLink } from '../../sharing/SharedLink';
import { Confirm } from '../../ui/Confirm';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { Switch } from '../../ui/Switch';
import type { TournamentView } from '../../wire';
import { deleteTournament, tournamentAddress } from '../api';
import { currentRound, hasRoundsLeft, isOpen } from '../results';
import type { TournamentProps } from '../useTournament';
import { tournamentWords } from '../words';
import { AddNamesDialog } from './AddNamesDialog';
import { organiserWords } from './words';

type Question = 'no-shows' | 'end' | 'delete';

/** Warns before a Swiss begins that its players are too few for its rounds. */
function TooManyRounds({ tournament: { standings, settings } }: { tournament: TournamentView }) {
  const text = useText(organiserWords);
  const most = standings.length - 1 + (standings.length % 2);
  const tooMany = standings.length > 1 && (settings.rounds ?? 0) > most;
  return tooMany ? <p class="notice warning small">{text.tooManyRounds(most)}</p> : null;
}

export function OrganiserPanel({ tournament, change }: TournamentProps) {
  const text = useText(organiserWords);
  const { link } = useText(tournamentWords);
  const task = useTask();
  const [asked, setAsked] = useState<Question>();
  const [adding, setAdding] = useState(false);
  const { id, status, entriesOpen } = tournament;
  const round = tournament.rounds.length;
  const open = currentRound(tournament).filter(isOpen);
  const more = hasRoundsLeft(tournament);
  if (status === 'finished') return null;

  const deeds = {
    'no-shows': () => change('no-shows', { round }),
    end: () => change('end', {}),
    delete: () => deleteTournament(id).then(() => navigate('/tournaments', { replace: true })),
  };
  function confirm(question: Question) {
    setAsked(undefined);
    task.run(deeds[question]);
  }
  const ask = (question: Question) => (
    <button type="button" class="button" onClick={() => setAsked(question)}>
      {text.questions[question].verb}
    </button>
  );
  return (
    <section class="card organiser" aria-label={text.panel}>
      <div class="stack">
        <h2>{text.panel}</h2>
        {round === 0 && <TooManyRounds tournament={tournament} />}
        {open.length > 0 && <p>{text.awaiting(open.length)}</p>}
        <div class="row">
          {more && (
            <button
              type="button"
              class="button primary"
              disabled={open.length > 0}
              aria-disabled={task.busy}
              onClick={() => task.run(() => change('rounds', { round: round + 1 }))}
            >
              {text.pair(round + 1)}
            </button>
          )}
          {more && (
            <button type="button" class="button" onClick={() => setAdding(true)}>
              {text.addNames}
            </button>
          )}
          {open.some(({ game }) => game) && ask('no-shows')}
          {open.length === 0 && ask(round === 0 ? 'delete' : 'end')}
        </div>
        <ErrorNotice error={task.error} />
        {more && (
          <Switch
            label={text.entriesOpen}
            checked={entriesOpen}
            onChange={(value) => task.run(() => change('entries', { open: value }))}
          />
        )}
      </div>
      {round === 0 && <SharedLink label={link} path={tournamentAddress(id)} />}
      {adding && <AddNamesDialog tournament={tournament} change={change} onClose={() => setAdding(false)} />}
      {asked && (
        <Confirm
          question={text.questions[asked].question}
          verb={text.questions[asked].verb}
          onConfirm={() => confirm(asked)}
          onClose={() => setAsked(undefined)}
        >
          <p>{text.questions[asked].effect}</p>
        </Confirm>
      )}
    </section>
  );
}
