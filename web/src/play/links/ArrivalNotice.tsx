import { signal } from '@preact/signals';
import { useText } from '../../i18n/language';
import type { FullGame } from '../../store/games/gameStore';
import { IconButton } from '../../ui/IconButton';
import { uiWords } from '../../ui/words';
import type { Arrival } from '../../wire';
import { linkWords } from './words';
import './links.css';

/** The link that this tab opened last, and the game as it left it. */
export const lastOpened = signal<{ game: FullGame; arrival: Arrival } | undefined>(undefined);

/** What the link just opened did not bring or could not prove, until the game moves on. */
export function ArrivalNotice({ page }: { page: FullGame }) {
  const { arrivals } = useText(linkWords);
  const { close } = useText(uiWords);
  const opened = lastOpened.value;
  if (opened?.game.id !== page.id || opened.game.version !== page.version || opened.arrival === 'reply') return null;
  // An invitation has no moves of the receiver's that could have been compared.
  if (opened.arrival === 'first' && !page.turns.some(({ side }) => page.mine.includes(side))) return null;
  return (
    <div class="notice small link-arrival">
      <span role="alert">{arrivals[opened.arrival]}</span>
      <IconButton icon="close" label={close} onClick={() => (lastOpened.value = undefined)} />
    </div>
  );
}
