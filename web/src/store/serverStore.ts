import { isPlayerKeyStored } from '../api/playerKey';
import type { Database } from './database';
import { serverAnalyses } from './analyses/serverAnalyses';
import { serverGames } from './games/server/serverGames';
import { ServerProgress } from './progress/serverProgress';
import type { Store } from './store';

/** `database` holds this device's copies of what is done offline. */
export function serverStore(database: Database): Store {
  const progress = new ServerProgress(database);
  void progress.sendUnsent();
  globalThis.addEventListener?.('online', () => void progress.sendUnsent());
  return {
    can: { hostFriends: true, accounts: true, joinDevices: true, backUp: false, shareAnalyses: true, archive: true },
    outlastsReload: () => Promise.resolve(isPlayerKeyStored()),
    games: serverGames(),
    progress,
    analyses: serverAnalyses(),
  };
}
