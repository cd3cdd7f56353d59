import { afterEach, expect, test, vi } from 'vitest';
import { ask, think } from '.';

const START = { ruleset: 'vasarely' };
/** Takes far longer than any test. */
const ENDLESS = { line: START, depth: 12 };
const legalAtStart = async () => (await ask('position', START)).legal.length;

afterEach(() => {
  vi.restoreAllMocks();
});

test('a refusal has its code, its detail and its cells', async () => {
  await expect(ask('position', { ...START, actions: ['a1a9'] })).rejects.toMatchObject({
    code: 'blocked',
    detail: expect.stringContaining('a2') as string,
    cells: ['a2'],
  });
});

test('a request that brings the Worker down fails alone', async () => {
  const broken = ask('position', {} as typeof START);
  const sound = legalAtStart();
  await expect(broken).rejects.toMatchObject({ code: 'internal' });
  expect(await sound).toBe(24);
});

test('the rules and other searches answer during a search, and an abort ends it', async () => {
  const stop = new AbortController();
  const endless = think('perft', ENDLESS, { signal: stop.signal });
  expect(await legalAtStart()).toBe(24);
  expect(await think('perft', { line: START, depth: 1 })).toEqual({ nodes: 24 });
  stop.abort();
  await expect(endless).rejects.toMatchObject({ name: 'AbortError' });
  expect(await think('perft', { line: START, depth: 1 })).toEqual({ nodes: 24 });
});

test('progress arrives while the search runs, and none after an abort', async () => {
  const stop = new AbortController();
  const onProgress = vi.fn(() => stop.abort());
  const search = think('bench', START, { game: 'vasarely', signal: stop.signal, onProgress });
  await expect(search).rejects.toMatchObject({ name: 'AbortError' });
  await legalAtStart();
  expect(onProgress).toHaveBeenCalledTimes(1);
});

test('a failed download is named and tried again, and only the network of the game in hand is fetched', async () => {
  const fetches = vi.spyOn(globalThis, 'fetch').mockRejectedValueOnce(new TypeError('no network'));
  const search = () => think('perft', { line: { ruleset: 'hive' }, depth: 1 }, { game: 'hive' });
  await expect(search()).rejects.toMatchObject({ code: 'not-downloaded' });
  expect(await search()).toEqual({ nodes: 5 });
  const hive = expect.stringContaining('hive.net') as string;
  expect(fetches.mock.calls.flat()).toEqual([hive, hive]);
});
