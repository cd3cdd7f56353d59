import { useParams } from 'wouter-preact';
import { games } from '.';
import type { GameModule } from './game';

/** The game that a route's `:game` names, if there is one. */
export function useRouteGame(): GameModule | undefined {
  const { game } = useParams();
  return games.find(({ id }) => id === game);
}
