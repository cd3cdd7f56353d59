import type { Database } from './database';
import { serverGames } from './games/server/serverGames';
import { browserProgress } from './progress/browserProgress';
import type { Store } from './store';

export function browserStore(database: Database): Store {
  return {
    can: { hostFriends: false, joinDevices: false, backUp: true },
    outlastsReload: () => database.opens(),
    games: serverGames(),
    progress: browserProgress(database),
  };
}
