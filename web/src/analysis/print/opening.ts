import { navigate } from '../../routing/navigation';
import type { Side, Study } from '../../wire';

interface ForPrint {
  study: Study;
  near: Side;
}

/** Goes to the page that prints a study. It need not be saved, since it rides in the tab's history. */
export const showForPrint = (study: Study, near: Side): void =>
  navigate('/analysis/print', { state: { forPrint: { study, near } } });

export const openForPrint = (): ForPrint | undefined => (history.state as { forPrint?: ForPrint } | null)?.forPrint;
