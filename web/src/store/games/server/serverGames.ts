import { createGame, deleteGame, fetchIndexedGames, fetchMyGames, recordPath } from '../../../api/games';
import { requestText } from '../../../api/http';
import type { IndexedGame } from '../../../wire';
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
    record: (id) => requestText(recordPath(id)),
    list: (offset, limit) => fetchMyGames(offset, limit),
    async indexed(game, most) {
      const games: IndexedGame[] = [];
      let next: number | null = 0;
      while (next !== null && next < most) {
        const page = await fetchIndexedGames(game, next);
        games.push(...page.games);
        next = page.next;
      }
      return { games, next };
    },
    remove: deleteGame,
  };
}
