import { expect, onTestFinished, test } from 'vitest';
import type { Input, NewGame } from '../../wire';
import { describeStores } from '../testing';
import type { GameStore, LiveGame } from './gameStore';

const AT_ONE_SCREEN = { ruleset: 'vasarely', opponent: 'self' } as const;

async function follow(games: GameStore, id: string): Promise<LiveGame> {
  const live = games.follow(await games.read(id));
  onTestFinished(() => live.close());
  await expect.poll(() => live.connection.value).toBe('live');
  return live;
}

const start = async (games: GameStore, game: Input<NewGame>) => follow(games, await games.create(game));

async function play(live: LiveGame, ...turns: string[]) {
  for (const action of turns) {
    const { index, version } = live.page.value;
    await live.send({ type: 'action', index, action, version });
  }
}

describeStores('games', (emptyStore) => {
  test('a game is played, refused, taken back, resigned and written down', async () => {
    const { games } = emptyStore();
    const live = await start(games, AT_ONE_SCREEN);
    const { id } = live.page.value;
    await play(live, 'e2e4', 'e9e7', 'd2d4');
    await expect(play(live, 'nonsense')).rejects.toMatchObject({ code: 'bad-notation' });
    await expect(live.send({ type: 'abort' })).rejects.toMatchObject({ code: 'too-late-to-abort' });
    await live.send({ type: 'offer', kind: 'take-back', step: 'make' });
    await live.send({ type: 'resign' });

    expect(await games.read(id)).toEqual(live.page.value);
    expect(live.page.value).toMatchObject({
      version: 5,
      actions: ['e2e4', 'e9e7'],
      mine: ['first', 'second'],
      outcome: { winner: 'second', reason: 'resignation' },
    });
    expect(await games.record(id)).toMatch(/1\. e4 e7 0-1/);
  });

  test('of two tabs that move at once one wins, and both show its move', async () => {
    const { games } = emptyStore();
    const one = await start(games, AT_ONE_SCREEN);
    const other = await follow(games, one.page.value.id);
    const tries = await Promise.allSettled([play(one, 'e2e4'), play(other, 'd2d4')]);

    expect(tries.filter(({ status }) => status === 'rejected')).toMatchObject([{ reason: { code: 'stale' } }]);
    await expect.poll(() => [one, other].map((tab) => tab.page.value.version)).toEqual([1, 1]);
    expect(one.page.value.actions).toEqual(other.page.value.actions);
  });

  test('the computer replies once, however many tabs are open, and though the first was closed', async () => {
    const { games } = emptyStore();
    const closed = await start(games, { ruleset: 'dao', opponent: 'computer', level: 1, side: 'second' });
    closed.close();
    const tabs = await Promise.all([1, 2].map(() => follow(games, closed.page.value.id)));

    await expect.poll(() => tabs.map((tab) => tab.page.value.toAct)).toEqual(['second', 'second']);
    expect(await games.read(closed.page.value.id)).toMatchObject({ version: 1, mine: ['second'] });
  });

  test('no clock runs before both have moved, and then a flag falls by itself', async () => {
    const live = await start(emptyStore().games, { ...AT_ONE_SCREEN, clock: { initialSeconds: 1 } });
    await play(live, 'e2e4');
    expect(live.page.value.clock).toMatchObject({ running: null, millis: { first: 1000, second: 1000 } });
    await play(live, 'e9e7');

    await expect.poll(() => live.page.value.outcome).toEqual({ winner: 'second', reason: 'time' });
  });

  test('the top level answers in its chosen time, which a rematch keeps', async () => {
    const { games } = emptyStore();
    const live = await start(games, {
      ruleset: 'dao',
      opponent: 'computer',
      level: 8,
      thinkSeconds: 1,
      side: 'second',
    });
    await expect.poll(() => live.page.value.toAct, { timeout: 20_000 }).toBe('second');
    await live.send({ type: 'abort' });
    await live.send({ type: 'offer', kind: 'rematch', step: 'make' });
    const rematch = await follow(games, live.page.value.rematch ?? '');
    expect(rematch.page.value.players.second).toMatchObject({ level: 8, thinkSeconds: 1 });
  });

  test('a rematch swaps the sides, leaves the old game its date, and can be had again once deleted', async () => {
    const { games } = emptyStore();
    const live = await start(games, { ruleset: 'hive', opponent: 'computer', level: 1, side: 'first' });
    const { id } = live.page.value;
    await live.send({ type: 'abort' });
    const [ended] = (await games.list(0, 9)).games;
    await live.send({ type: 'offer', kind: 'rematch', step: 'make' });
    const rematch = live.page.value.rematch ?? '';

    expect(await games.list(0, 1)).toMatchObject({ games: [{ id: rematch, mine: ['second'] }], next: 1 });
    expect(await games.list(1, 1)).toEqual({ games: [ended], damaged: [], next: null });
    await games.remove(rematch);
    const reopened = await follow(games, id);
    expect(reopened.page.value.rematch).toBeNull();
    await reopened.send({ type: 'offer', kind: 'rematch', step: 'make' });
    expect((await games.list(0, 9)).games.map((game) => game.id)).toEqual([reopened.page.value.rematch, id]);
  });

  test('the explorer is given the finished games of one kind', async () => {
    const { games } = emptyStore();
    const [resigned, unfinished] = [await start(games, AT_ONE_SCREEN), await start(games, AT_ONE_SCREEN)];
    for (const action of ['e2e4', 'e9e7']) await play(resigned, action);
    await play(unfinished, 'd2d4');
    await resigned.send({ type: 'resign' });

    const { games: indexed } = await games.indexed('vasarely', 100);
    expect(indexed).toMatchObject([{ mine: ['first', 'second'], result: 'second' }]);
    expect(Object.values(indexed[0]?.turns ?? {}).sort()).toEqual(['', 'e2e4', 'e9e7']);
    expect(await games.indexed('hive', 100)).toEqual({ games: [], next: null });
  });

  test('a tab is told that its game was deleted', async () => {
    const { games } = emptyStore();
    const live = await start(games, AT_ONE_SCREEN);
    await games.remove(live.page.value.id);

    await expect.poll(() => live.connection.value).toBe('gone');
    expect((await games.list(0, 9)).games).toEqual([]);
  });
});
