import { expect, onTestFinished, test, vi } from 'vitest';
import { Database } from './database';
import { emptyDatabase } from './testing';

interface Counter {
  id: string;
  count: number;
}

const increment = (stored?: Counter) => ({ id: 'a', count: (stored?.count ?? 0) + 1 });

test('two tabs that write at once lose no write', async () => {
  const name = crypto.randomUUID();
  const [one, other] = [new Database(name).table<Counter>('games'), new Database(name).table<Counter>('games')];
  await Promise.all([one, other, one, other, one, other].map((tab) => tab.update('a', increment)));
  expect(await one.all()).toEqual([{ id: 'a', count: 6 }]);
});

test('work that fails halfway writes nothing, and keeps its own error', async () => {
  const database = emptyDatabase();
  const work = database.write(['games'], async (transaction) => {
    await transaction.objectStore('games').put({ id: 'a' });
    throw new Error('stale');
  });
  await expect(work).rejects.toThrow('stale');
  expect(await database.table('games').all()).toEqual([]);
});

test('a full quota is named, and what was stored stays', async () => {
  const counters = emptyDatabase().table<Counter>('games');
  await counters.update('a', increment);
  onTestFinished(() => void vi.restoreAllMocks());
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
    throw new DOMException('no room', 'QuotaExceededError');
  });
  await expect(counters.update('a', increment)).rejects.toMatchObject({ code: 'storage-full' });
  expect(await counters.update('a', increment)).toEqual({ id: 'a', count: 2 });
});

test('blocked storage is named', async () => {
  onTestFinished(() => void vi.restoreAllMocks());
  vi.spyOn(IDBFactory.prototype, 'open').mockImplementation(() => {
    throw new DOMException('denied', 'SecurityError');
  });
  await expect(emptyDatabase().table('games').all()).rejects.toMatchObject({ code: 'storage-blocked' });
});

test('an open tab lets a later release upgrade, and then writes no more', async () => {
  const name = crypto.randomUUID();
  const old = new Database(name).table<Counter>('games');
  await old.update('a', increment);
  const later = new Database(name, [() => expect.unreachable(), (db) => db.createObjectStore('more')]);
  expect(await later.table('games').all()).toEqual([{ id: 'a', count: 1 }]);
  await expect(old.update('a', increment)).rejects.toMatchObject({ code: 'storage-newer' });
});
