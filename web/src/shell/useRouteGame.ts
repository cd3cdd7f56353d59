import { useRoute } from 'preact-iso';
import { games } from '../games';
import type { GameModule } from '../games/game';

/** The game that a route's `:game` names, if there is one. */
export function useRouteGame(): GameModule | undefined {
  const { game } = useRoute().params;
  return games.find(({ id }) => id === game);
}
