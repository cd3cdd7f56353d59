import { useEffect, useState } from 'preact/hooks';
import { usePosition, type LoadedPosition } from '../../board/usePosition';
import type { FullGame } from '../../store/games/gameStore';
import { queryAfter } from './seat';

export interface History {
  /** How many turns have been played in the position that is shown. */
  shown: number;
  browsing: boolean;
  earlier: LoadedPosition;
  show: (count: number) => void;
}

/** Looking back through a game. A new move leaves the viewer where they are; at the end, they follow the game. */
export function useHistory(page: FullGame): History {
  const [chosen, setChosen] = useState<number | null>(null);
  const total = page.turns.length;
  const browsing = chosen !== null && chosen < total;
  useEffect(() => {
    if (!browsing) setChosen(null);
  }, [browsing]);
  return {
    shown: browsing ? chosen : total,
    browsing,
    earlier: usePosition(browsing ? queryAfter(page, chosen) : null),
    show: (count) => setChosen(count < total ? Math.max(count, 0) : null),
  };
}
