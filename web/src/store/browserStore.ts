import type { Database } from './database';
import type { Store } from './store';

export function browserStore(database: Database): Store {
  return {
    can: { hostFriends: false, joinDevices: false, backUp: true },
  };
}
