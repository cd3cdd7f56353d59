import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { browserStore } from '../browserStore';
import { TABLES, type Database } from '../database';
import { progressOf } from '../progress/progress';
import { emptyDatabase } from '../testing';
import { restoreBackup, saveBackup } from './backup';

const NOTHING = { games: 0, analyses: 0, lessons: 0, puzzles: 0, settings: 0, copies: 0 };
const heading = {
  ruleset: 'vasarely',
  first: '',
  second: '',
  event: '',
  date: '',
  turns: 1,
  outcome: null,
  name: null,
};

const rowsOf = (database: Database) => Promise.all(TABLES.map((name) => database.table(name).all()));

async function play(database: Database, id: string, action: string) {
  const { games } = browserStore(database);
  const live = games.follow(await games.read(id));
  await live.send({ type: 'action', index: live.page.value.index, action, version: live.page.value.version });
  live.close();
}

const comment = (database: Database, text: string, version: number) =>
  browserStore(database).analyses.save('a', { pgn: `1. e4 { ${text} } *`, heading, game: null, version });

async function usedDevice() {
  const database = emptyDatabase();
  const { games, progress } = browserStore(database);
  const game = await games.create({ ruleset: 'vasarely', opponent: 'self' });
  await play(database, game, 'e2e4');
  await comment(database, 'Ход "{конём}"', 0);
  await progress.add('hive', progressOf(['ant'], [{ puzzle: 'p', solved: true, at: 1, puzzleRating: 900 }]));
  return { database, game };
}

beforeEach(() => localStorage.clear());

test('a backup brings everything to an empty browser, once', async () => {
  const { database } = await usedDevice();
  Object.assign(localStorage, { 'igroteka.theme': '"dark"', 'igroteka.name': '"Аня"', 'igroteka.player': '"secret"' });
  const file = await saveBackup(database);
  expect(await file.text()).not.toContain('secret');

  localStorage.clear();
  localStorage.setItem('igroteka.theme', '"light"');
  const other = emptyDatabase();
  expect(await restoreBackup(other, file)).toEqual({
    games: 1,
    analyses: 1,
    lessons: 1,
    puzzles: 1,
    settings: 1,
    copies: 0,
  });
  expect(await rowsOf(other)).toEqual(await rowsOf(database));
  expect({ ...localStorage }).toEqual({ 'igroteka.theme': '"light"', 'igroteka.name': '"Аня"' });
  expect(await restoreBackup(other, file)).toEqual(NOTHING);
});

test('an older backup changes nothing, a later one brings up to date, and work that differs is kept beside', async () => {
  const { database: laptop, game } = await usedDevice();
  const older = await saveBackup(laptop);
  const [phone, tablet] = [emptyDatabase(), emptyDatabase()];
  await Promise.all([restoreBackup(phone, older), restoreBackup(tablet, older)]);
  await Promise.all([play(laptop, game, 'e9e7'), comment(laptop, 'laptop', 1)]);
  await Promise.all([play(phone, game, 'd9d7'), comment(phone, 'phone', 1)]);
  const later = await saveBackup(laptop);

  expect(await restoreBackup(laptop, older)).toEqual(NOTHING);
  expect(await restoreBackup(tablet, later)).toEqual({ ...NOTHING, games: 1, analyses: 1 });
  expect(await rowsOf(tablet)).toEqual(await rowsOf(laptop));
  expect(await restoreBackup(phone, later)).toEqual({ ...NOTHING, games: 1, analyses: 1, copies: 2 });
  expect(await restoreBackup(phone, later)).toEqual(NOTHING);

  const { games, analyses } = browserStore(phone);
  const played = await Promise.all((await games.list(0, 9)).games.map(({ id }) => games.read(id)));
  expect(played.map(({ actions }) => actions[1]).sort()).toEqual(['d9d7', 'e9e7']);
  expect(await analyses.list()).toHaveLength(2);
});

test('a wrong, cut, changed or newer file is refused with its reason', async () => {
  const text = await (await saveBackup((await usedDevice()).database)).text();
  const database = emptyDatabase();
  const refusals = [
    ['', 'not-a-backup'],
    ['[Event "?"]\n\n1. e4 *', 'not-a-backup'],
    ['{"version": 1}', 'not-a-backup'],
    [text.slice(0, -1), 'backup-cut-short'],
    [text.slice(0, text.indexOf('конём')), 'backup-cut-short'],
    [text.replace('e2e4', 'e2e3'), 'backup-damaged'],
    [text.replace('"games":', '"games"'), 'backup-damaged'],
    [text.replace('"version":1', '"version":2'), 'backup-too-new'],
  ];
  for (const [content = '', code] of refusals) {
    await expect(restoreBackup(database, new Blob([content]))).rejects.toMatchObject({ code });
  }
  expect(await rowsOf(database)).toEqual([[], [], []]);

  const resaved = `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`;
  expect(await restoreBackup(database, new Blob([resaved]))).toMatchObject({ games: 1, analyses: 1 });
});

test('a backup that does not fit restores nothing', async () => {
  const file = await saveBackup((await usedDevice()).database);
  const database = emptyDatabase();
  onTestFinished(() => void vi.restoreAllMocks());
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  put.mockImplementationOnce(function (this: IDBObjectStore, row: unknown) {
    return this.add(row);
  });
  put.mockImplementationOnce(() => {
    throw new DOMException('no room', 'QuotaExceededError');
  });
  await expect(restoreBackup(database, file)).rejects.toMatchObject({ code: 'storage-full' });
  expect(await rowsOf(database)).toEqual([[], [], []]);
});
