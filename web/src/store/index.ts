import { isStaticEdition } from '../edition';
import { browserStore } from './browserStore';
import { Database } from './database';
import { serverStore } from './serverStore';
import type { Store } from './store';

// One address may serve both editions in turn, as localhost does, so each has a database of its own.
export const database = new Database(isStaticEdition ? 'igroteka' : 'igroteka-copies');

export const store: Store = isStaticEdition ? browserStore(database) : serverStore(database);
