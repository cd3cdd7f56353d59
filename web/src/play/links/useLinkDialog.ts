import { useEffect, useRef, useState } from 'preact/hooks';
import type { FullGame } from '../../store/games/gameStore';
import { isByLink, isMyTurn } from '../live/seat';

/** Whether this version is the player's own doing, and the opponent has yet to hear of it. */
function leavesNews(page: FullGame, before: FullGame): boolean {
  if (!page.outcome) return !isMyTurn(page) && !(page.offer && !page.mine.includes(page.offer.by));
  if (page.turns.length > before.turns.length) return isMyTurn(before);
  const { winner } = page.outcome;
  return winner ? !page.mine.includes(winner) : before.offer !== null && !page.mine.includes(before.offer.by);
}

/** The dialog with the link opens by itself whenever there is something to send, so that nobody waits in vain. */
export function useLinkDialog(page: FullGame): [open: boolean, setOpen: (open: boolean) => void] {
  const [open, setOpen] = useState(isByLink(page) && page.status === 'playing' && page.index === 0 && !isMyTurn(page));
  const previous = useRef(page);
  useEffect(() => {
    const before = previous.current;
    previous.current = page;
    if (isByLink(page) && page.version > before.version) setOpen(leavesNews(page, before));
  }, [page]);
  return [open, setOpen];
}
