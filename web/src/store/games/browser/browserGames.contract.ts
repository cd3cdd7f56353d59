import { expect, test } from 'vitest';
import { emptyDatabase } from '../../testing';
import { browserGames } from './browserGames';
import { continues, type GameRow } from './gameRow';
import released from './released-row.json';

/** A row in the first format of the browser edition. Every later release must open it: never edit it. */
const RELEASED = released as GameRow;

test('a game stored in the first format opens, and is played on', async () => {
  const database = emptyDatabase();
  await database.table<GameRow>('games').update(RELEASED.id, () => RELEASED);
  const games = browserGames(database);

  const page = await games.read(RELEASED.id);
  expect(page).toMatchObject({
    actions: ['e2e4', 'e9e7', 'f2f3'],
    toAct: 'second',
    clock: { millis: { first: 299_000, second: 300_000 }, running: 'second' },
  });
  expect((await games.list(0, 9)).games).toMatchObject([{ id: RELEASED.id, index: 3, status: 'playing' }]);
  const live = games.follow(page);
  await live.send({ type: 'resign' });
  live.close();

  const [later] = await database.table<GameRow>('games').all();
  expect(later && [continues(later, RELEASED), continues(RELEASED, later)]).toEqual([true, false]);
});
