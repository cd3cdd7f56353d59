import { browserStore } from './browserStore';
import { Database } from './database';
import { edition } from './edition';
import { serverStore } from './serverStore';
import type { Store } from './store';

export const store: Store = edition === 'static' ? browserStore(new Database('igroteka')) : serverStore();
