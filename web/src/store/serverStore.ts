import { isPlayerKeyStored } from '../api/playerKey';
import { serverGames } from './games/server/serverGames';
import type { Store } from './store';

export function serverStore(): Store {
  return {
    can: { hostFriends: true, joinDevices: true, backUp: false },
    outlastsReload: () => Promise.resolve(isPlayerKeyStored()),
    games: serverGames(),
  };
}
