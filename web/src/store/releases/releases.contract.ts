// Each folder holds a database and a backup in a format that was released. Add folders, and never change one.
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { ask } from '../../workers';
import { restoreBackup } from '../backup/backup';
import { browserStore } from '../browserStore';
import { Database } from '../database';
import { emptyDatabase } from '../testing';
import backup from './1/backup.json?raw';
import stored from './1/database.json';

async function expectWhole(database: Database) {
  const { games, analyses, progress } = browserStore(database);
  const pages = await Promise.all((await games.list(0, 9)).games.map(({ id }) => games.read(id)));
  expect(pages.sort((one, other) => one.ruleset.localeCompare(other.ruleset))).toMatchObject([
    { ruleset: 'dao', actions: ['Ga1-a2'], toAct: 'second' },
    { ruleset: 'hive', actions: ['wG1', 'bG1 wG1-'], outcome: { winner: 'second', reason: 'resignation' } },
    { ruleset: 'vasarely', actions: ['e2e4', 'e9e7'], clock: { running: 'first' } },
  ]);
  const [analysis] = await analyses.list();
  expect(await analyses.read(analysis?.id ?? '')).toMatchObject({
    version: 2,
    pgn: expect.stringContaining('Сильный ход') as string,
  });
  const { lessons, puzzles } = await progress.read('vasarely');
  expect(lessons).toEqual(['vega']);
  expect(await ask('puzzleScore', puzzles)).toMatchObject({ rating: 880, solved: 1 });
}

test('a database of version 1 opens whole', async () => {
  const name = crypto.randomUUID();
  const released = await openDB(name, stored.version, {
    upgrade(db) {
      for (const [table, rows] of Object.entries(stored.tables)) {
        const objects = db.createObjectStore(table, { keyPath: 'id' });
        for (const row of rows) void objects.add(row);
      }
    },
  });
  released.close();
  await expectWhole(new Database(name));
});

test('a backup of version 1 is restored whole', async () => {
  localStorage.clear();
  const database = emptyDatabase();
  await restoreBackup(database, new Blob([backup]));
  await expectWhole(database);
  expect(localStorage.getItem('igroteka.language')).toBe('"ru"');
});
