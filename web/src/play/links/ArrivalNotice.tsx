import { signal } from '@preact/signals';
import { useText } from '../../i18n/language';
import { StorageNotice } from '../../settings/data/StorageNotice';
import type { FullGame } from '../../store/games/gameStore';
import { useRevealed } from '../../ui/useRevealed';
import type { Arrival } from '../../wire';
import { linkWords } from './words';

/** The link that this tab opened last, and the game as it left it. */
export const lastOpened = signal<{ game: FullGame; arrival: Arrival } | undefined>(undefined);

function Notice({ children }: { children: string }) {
  return (
    <p ref={useRevealed<HTMLParagraphElement>()} class="notice small" role="alert">
      {children}
    </p>
  );
}

/** What the link just opened did not bring or could not prove, until the game moves on. */
export function ArrivalNotice({ page }: { page: FullGame }) {
  const { arrivals } = useText(linkWords);
  const { game, arrival } = lastOpened.value ?? {};
  if (game?.id !== page.id || game.version !== page.version) return null;
  if (arrival === 'old' || arrival === 'own') return <Notice>{arrivals[arrival]}</Notice>;
  if (arrival !== 'first') return null;
  const playedElsewhere = page.turns.some(({ side }) => page.mine.includes(side));
  return (
    <>
      {playedElsewhere && <Notice>{arrivals.first}</Notice>}
      <StorageNotice />
    </>
  );
}
