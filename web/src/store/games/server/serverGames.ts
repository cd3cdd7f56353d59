import { createGame, deleteGame, fetchGamePage, fetchMyGames, recordPath } from '../../../api/games';
import { ApiError } from '../../../api/http';
import type { GameStore } from '../gameStore';
import { ServerGame } from './serverGame';

export function serverGames(): GameStore {
  return {
    create: async (game) => (await createGame(game)).id,
    read: fetchGamePage,
    follow: (page) => new ServerGame(page),
    async record(id) {
      const response = await fetch(recordPath(id));
      if (!response.ok) throw new ApiError(response.status === 404 ? 'not-found' : 'unavailable', response.statusText);
      return response.text();
    },
    list: (offset, limit) => fetchMyGames(offset, limit),
    remove: deleteGame,
  };
}
