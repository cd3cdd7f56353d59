import { useTask } from '../../api/useTask';
import { useText } from '../../i18n/language';
import { Dialog } from '../../ui/Dialog';
import { ErrorNotice } from '../../ui/ErrorNotice';
import type { BoardResult, TournamentViewPairing } from '../../wire';
import { RESULTS, scoreOf } from '../results';
import type { TournamentProps } from '../useTournament';
import { tournamentWords } from '../words';
import { organiserWords } from './words';

interface Props extends TournamentProps {
  round: number;
  /** As it was when the dialog opened, so that a result that comes in meanwhile is not overwritten unseen. */
  pairing: TournamentViewPairing;
  onClose: () => void;
}

export function ResultDialog({ tournament, change, round, pairing, onClose }: Props) {
  const text = useText(organiserWords);
  const task = useTask();
  const { board, first, second, game, result: replaces, ruled } = pairing;
  const enter = (result: BoardResult) =>
    task.run(() => change('results', { round, board, result, replaces }).then(onClose));
  return (
    <Dialog title={useText(tournamentWords).resultOn(board)} onClose={onClose}>
      {game && !replaces && <p class="notice warning small">{text.callsOff}</p>}
      {game && replaces && !ruled && tournament.settings.rated && <p class="notice small">{text.ratingsStay}</p>}
      {RESULTS.map((result) => (
        <button
          key={result}
          type="button"
          class="button result-choice"
          aria-pressed={result === replaces}
          onClick={() => enter(result)}
        >
          <b>{scoreOf(result)}</b>
          {text.results(first, second ?? '')[result]}
        </button>
      ))}
      <ErrorNotice error={task.error} />
    </Dialog>
  );
}
