import { useEffect, useState } from 'preact/hooks';
import { store } from '../../store';
import type { FullGame, LiveGame } from '../../store/games/gameStore';

/** Follows a game for as long as the component is shown. */
export function useLiveGame(initial: FullGame): LiveGame {
  const [live] = useState(() => store.games.follow(initial));
  useEffect(() => () => live.close(), [live]);
  return live;
}
