import { useText } from '../../i18n/language';
import type { LiveGame } from '../../store/games/gameStore';
import { isCutOff } from '../live/seat';
import { statusWords } from './words';

/** Says that the server is out of reach, and what that means for a running clock. */
export function ConnectionNotice({ live }: { live: LiveGame }) {
  const text = useText(statusWords);
  if (!isCutOff(live)) return null;
  return (
    <p class="notice warning connection-lost" role="alert">
      {text.reconnecting}{' '}
      {live.page.value.clock?.running && (live.connection.value === 'lost' ? text.clocksStand : text.clocksRun)}
    </p>
  );
}
