import { browserAnalyses } from './analyses/browserAnalyses';
import type { Database } from './database';
import { browserGames } from './games/browser/browserGames';
import { browserProgress } from './progress/browserProgress';
import type { Store } from './store';

export function browserStore(database: Database): Store {
  return {
    can: {
      hostFriends: false,
      accounts: false,
      joinDevices: false,
      backUp: true,
      shareAnalyses: false,
      archive: false,
    },
    outlastsReload: () => database.opens(),
    progress: browserProgress(database),
    games: browserGames(database),
    analyses: browserAnalyses(database),
  };
}
