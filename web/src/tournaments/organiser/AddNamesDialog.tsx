import { useId, useState } from 'preact/hooks';
import { useTask } from '../../api/useTask';
import { useText } from '../../i18n/language';
import { MAX_NAME_LENGTH } from '../../settings/preferences';
import { Dialog } from '../../ui/Dialog';
import { ErrorNotice } from '../../ui/ErrorNotice';
import type { TournamentProps } from '../useTournament';
import { organiserWords } from './words';

/** Adds people with no account, from a list as it is pasted out of a spreadsheet or a message. */
export function AddNamesDialog({ tournament, change, onClose }: TournamentProps & { onClose: () => void }) {
  const text = useText(organiserWords);
  const formId = useId();
  const task = useTask();
  const [typed, setTyped] = useState('');
  const names = typed
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean);
  // The server's refusal names the culprit in English alone.
  const all = [...tournament.standings.map(({ name }) => name), ...names].map((name) => name.toLowerCase());
  const repeated = names.find((name) => all.indexOf(name.toLowerCase()) !== all.lastIndexOf(name.toLowerCase()));
  const long = names.find((name) => Array.from(name).length > MAX_NAME_LENGTH);
  const complaint =
    (task.error?.code === 'entered-twice' && repeated && text.repeated(repeated)) ||
    (task.error?.code === 'bad-name' && long && text.tooLong(long, MAX_NAME_LENGTH));

  function submit(event: Event) {
    event.preventDefault();
    task.run(() => change('names', { names }).then(onClose));
  }

  const footer = (
    <>
      {complaint ? (
        <p class="notice error" role="alert">
          {complaint}
        </p>
      ) : (
        <ErrorNotice error={task.error} />
      )}
      <button type="submit" form={formId} class="button primary" aria-disabled={task.busy}>
        {text.add}
      </button>
    </>
  );
  return (
    <Dialog title={text.addNames} onClose={onClose} footer={footer}>
      <form id={formId} class="stack" onSubmit={submit}>
        <p class="muted small">{text.namesHint}</p>
        {tournament.rounds.length > 0 && <p class="notice small">{text.lateEffects[tournament.settings.system]}</p>}
        <label class="field">
          <span class="field-label">{text.names}</span>
          <textarea
            class="input"
            rows={8}
            required
            autofocus
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
      </form>
    </Dialog>
  );
}
