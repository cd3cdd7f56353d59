import { useTask } from '../../api/useTask';
import { useText } from '../../i18n/language';
import { Dialog } from '../../ui/Dialog';
import { ErrorNotice } from '../../ui/ErrorNotice';
import type { EntrantPresence, Standing } from '../../wire';
import type { TournamentProps } from '../useTournament';
import { organiserWords } from './words';

/** Takes a player out of the coming rounds, or brings one back. */
export function PresenceDialog({
  tournament,
  change,
  line,
  onClose,
}: TournamentProps & { line: Standing; onClose: () => void }) {
  const text = useText(organiserWords);
  const task = useTask();
  const begun = tournament.rounds.length > 0;
  const offered: Record<EntrantPresence, boolean> = {
    active: true,
    withdrawn: begun,
    removed: !begun || line.kind !== 'guest',
  };
  const choices = (Object.keys(offered) as EntrantPresence[]).filter((one) => offered[one] && one !== line.presence);
  return (
    <Dialog title={line.name} onClose={onClose}>
      {begun && <p class="muted small">{text.absenceEffects[tournament.settings.system]}</p>}
      {choices.map((presence) => (
        <button
          key={presence}
          type="button"
          class={presence === 'removed' ? 'button danger' : 'button'}
          onClick={() => task.run(() => change('presence', { id: line.id, presence }).then(onClose))}
        >
          {begun ? text.presences[presence] : text.strikeOff}
        </button>
      ))}
      <ErrorNotice error={task.error} />
    </Dialog>
  );
}
