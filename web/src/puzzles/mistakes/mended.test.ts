import { expect, it } from 'vitest';
import { markMended, mendedIn, nextToMend, unmarkMended } from './mended';

const ids = ['a', 'b', 'c'];

it.each([
  [[], undefined, 'a'],
  [['a'], undefined, 'b'],
  [[], 'a', 'b'],
  [['c'], 'b', 'a'],
  [['a', 'c'], 'b', 'b'],
  [[], 'deleted', 'a'],
  [ids, 'a', undefined],
])('with %j mended, after %s comes %s', (mended, last, next) => {
  expect(nextToMend(ids, mended, last)).toBe(next);
});

it('each game has its own mended mistakes, and starting again forgets only those named', () => {
  for (const id of ['a', 'b', 'a']) markMended('hive', id);
  markMended('dao', 'a');
  expect(mendedIn('hive')).toEqual(['b', 'a']);
  unmarkMended('hive', ['a']);
  expect([mendedIn('hive'), mendedIn('dao')]).toEqual([['b'], ['a']]);
});
