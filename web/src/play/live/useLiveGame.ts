import { useEffect, useState } from 'preact/hooks';
import type { GamePage } from '../../api/types';
import { store } from '../../store';
import type { LiveGame } from '../../store/games/gameStore';

/** Follows a game for as long as the component is shown. */
export function useLiveGame(initial: GamePage): LiveGame {
  const [live] = useState(() => store.games.follow(initial));
  useEffect(() => () => live.close(), [live]);
  return live;
}
