import { describe } from 'vitest';
import { setPlayerKey } from '../api/playerKey';
import { browserStore } from './browserStore';
import { Database } from './database';
import { serverStore } from './serverStore';
import type { Store } from './store';

export const emptyDatabase = () => new Database(`test-${crypto.randomUUID()}`);
export const becomeNewPlayer = () => setPlayerKey(crypto.randomUUID().replaceAll('-', ''));

/**
 * Runs the same tests against both stores, in a real browser with a real server. Each call of `emptyStore` gives the
 * store of a new player, which serves until the next call.
 */
export function describeStores(name: string, tests: (emptyStore: () => Store) => void): void {
  describe(`${name} in the browser`, () => tests(() => browserStore(emptyDatabase())));
  describe(`${name} on the server`, () =>
    tests(() => {
      becomeNewPlayer();
      return serverStore(emptyDatabase());
    }));
}
