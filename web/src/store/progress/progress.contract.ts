import { afterEach, expect, test, vi } from 'vitest';
import { playerKey, setPlayerKey } from '../../api/playerKey';
import { becomeNewPlayer, describeStores, emptyDatabase } from '../testing';
import { progressChanges, progressOf } from './progress';
import { ServerProgress } from './serverProgress';

const attempt = (solved: boolean, at: number) => ({ puzzle: '0a1b2c3d', solved, at, puzzleRating: 900 });
const goOffline = () => vi.spyOn(window, 'fetch').mockRejectedValue(new TypeError('offline'));
const onAnotherDevice = () => new ServerProgress(emptyDatabase());

afterEach(() => vi.restoreAllMocks());

describeStores('progress', (emptyStore) => {
  test('each game has its own, and a lesson is finished once', async () => {
    const { progress } = emptyStore();
    await Promise.all(['ant', 'queen', 'ant'].map((lesson) => progress.add('hive', progressOf([lesson]))));
    expect((await progress.read('hive')).lessons.sort()).toEqual(['ant', 'queen']);
    expect(await progress.read('dao')).toEqual(progressOf());
  });

  test('the earliest attempt at a puzzle is the one kept', async () => {
    const { progress } = emptyStore();
    for (const each of [attempt(true, 20), attempt(false, 10), attempt(true, 30)]) {
      await progress.add('dao', progressOf([], [each]));
    }
    expect(await progress.read('dao')).toEqual(progressOf([], [attempt(false, 10)]));
  });

  test('every tab hears of it', async () => {
    const heard: string[] = [];
    const stop = progressChanges.subscribe((game) => heard.push(game));
    await emptyStore().progress.add('vasarely', progressOf(['vega']));
    await expect.poll(() => heard).toContain('vasarely');
    stop();
  });
});

test('what is done offline shows at once, and reaches the server under its own key after a reload', async () => {
  becomeNewPlayer();
  const [key, database] = [playerKey(), emptyDatabase()];
  const done = progressOf(['ant'], [attempt(true, 10)]);
  const network = goOffline();
  await new ServerProgress(database).add('hive', done);
  expect(await new ServerProgress(database).read('hive')).toEqual(done);

  network.mockRestore();
  becomeNewPlayer();
  await new ServerProgress(database).sendUnsent();
  expect(await onAnotherDevice().read('hive')).toEqual(progressOf());
  setPlayerKey(key);
  expect(await onAnotherDevice().read('hive')).toEqual(done);
});

test('with storage blocked it goes straight to the server, and a failure there is told', async () => {
  becomeNewPlayer();
  vi.spyOn(IDBFactory.prototype, 'open').mockImplementation(() => {
    throw new DOMException('denied', 'SecurityError');
  });
  await onAnotherDevice().add('hive', progressOf(['ant']));
  expect(await onAnotherDevice().read('hive')).toEqual(progressOf(['ant']));
  goOffline();
  await expect(onAnotherDevice().add('hive', progressOf(['queen']))).rejects.toMatchObject({ code: 'offline' });
});
