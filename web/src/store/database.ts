import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { Refusal } from '../wire/refusal';
import { askToPersist } from './persistence';

export const TABLES = ['games', 'analyses', 'progress'] as const;
export type TableName = (typeof TABLES)[number];

type Upgrade = (db: IDBPDatabase, transaction: IDBPTransaction<unknown, string[], 'versionchange'>) => unknown;

/** Step n takes a database from version n to n + 1. A released step is never edited: add another. */
const UPGRADES: Upgrade[] = [
  (db) => ['games', 'analyses', 'progress'].forEach((name) => db.createObjectStore(name, { keyPath: 'id' })),
];

/** The rows of one object store. A row is plain JSON, so that a backup can hold it. */
export interface Table<Row extends { id: string }> {
  get(id: string): Promise<Row | undefined>;
  all(): Promise<Row[]>;
  /**
   * Reads a row and writes what `change` makes of it, with no other tab in between. `change` cannot wait for
   * anything: decide beforehand, and check in it that the row is still the one decided on. If it throws, nothing is
   * written.
   */
  update<Changed extends Row>(id: string, change: (stored: Row | undefined) => Changed): Promise<Changed>;
  delete(id: string): Promise<void>;
}

/**
 * This browser's IndexedDB database. A write is on disk when its promise resolves. A failure changes nothing, and has
 * the code `storage-full`, `storage-blocked`, or `storage-newer` when a later release has upgraded the database.
 */
export class Database {
  private connection?: Promise<IDBPDatabase>;

  constructor(
    private readonly name: string,
    private readonly upgrades: Upgrade[] = UPGRADES,
  ) {}

  table<Row extends { id: string }>(name: TableName): Table<Row> {
    return {
      get: (id) => this.use((db) => db.get(name, id) as Promise<Row | undefined>),
      all: () => this.use((db) => db.getAll(name) as Promise<Row[]>),
      update: (id, change) =>
        this.write([name], async (transaction) => {
          const rows = transaction.objectStore(name);
          const changed = change((await rows.get(id)) as Row | undefined);
          await rows.put(changed);
          return changed;
        }),
      delete: (id) => this.write([name], (transaction) => transaction.objectStore(name).delete(id)),
    };
  }

  opens(): Promise<boolean> {
    return this.use(() => Promise.resolve(true)).catch(() => false);
  }

  /** Does all of `work` or none of it. It may wait only for requests of its own transaction. */
  write<T>(
    tables: readonly TableName[],
    work: (transaction: IDBPTransaction<unknown, string[], 'readwrite'>) => Promise<T>,
  ): Promise<T> {
    return this.use(async (db) => {
      const transaction = db.transaction<string[], 'readwrite'>([...tables], 'readwrite', { durability: 'strict' });
      const working = work(transaction).catch((error: unknown) => {
        // A failed request has already aborted it.
        if (!transaction.error) transaction.abort();
        throw error;
      });
      const [result] = await Promise.all([working, transaction.done]);
      askToPersist();
      return result;
    });
  }

  private async use<T>(work: (db: IDBPDatabase) => Promise<T>): Promise<T> {
    try {
      return await work(await (this.connection ??= this.open()));
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      // The connection may be what failed, so the next try makes a new one.
      this.close();
      throw new Refusal(codeOf(error), error.message);
    }
  }

  private async open(): Promise<IDBPDatabase> {
    // Some browsers take the whole interface away when storage is blocked.
    if (!globalThis.indexedDB) throw new DOMException('this browser gives no IndexedDB', 'SecurityError');
    return openDB(this.name, this.upgrades.length, {
      upgrade: (db, from, _to, transaction) => this.upgrades.slice(from).forEach((step) => step(db, transaction)),
      // A tab with a later release waits for this one to let go.
      blocking: () => this.close(),
      terminated: () => this.close(),
    });
  }

  /** Transactions under way still finish. */
  private close(): void {
    this.connection?.then((db) => db.close()).catch(() => undefined);
    this.connection = undefined;
  }
}

function codeOf(error: DOMException) {
  if (error.name === 'QuotaExceededError') return 'storage-full';
  return error.name === 'VersionError' ? 'storage-newer' : 'storage-blocked';
}
