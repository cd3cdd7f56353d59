import { isStaticEdition } from '../edition';
import { browserStore } from './browserStore';
import { Database } from './database';
import { serverStore } from './serverStore';
import type { Store } from './store';

export const store: Store = isStaticEdition ? browserStore(new Database('igroteka')) : serverStore();
