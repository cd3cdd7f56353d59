import { createGame, deleteGame, fetchMyGames, recordPath } from '../../../api/games';
import { Refusal } from '../../../wire/refusal';
import { askToPersist } from '../../persistence';
import type { GameStore } from '../gameStore';
import { readGame, ServerGame } from './serverGame';

export function serverGames(): GameStore {
  return {
    async create(game) {
      const { id } = await createGame(game);
      askToPersist();
      return id;
    },
    read: readGame,
    follow: (page) => new ServerGame(page),
    async record(id) {
      const response = await fetch(recordPath(id)).catch((error: unknown) => {
        throw new Refusal('offline', String(error));
      });
      if (!response.ok) throw new Refusal(response.status === 404 ? 'not-found' : 'unavailable', response.statusText);
      return response.text();
    },
    list: (offset, limit) => fetchMyGames(offset, limit),
    remove: deleteGame,
  };
}
