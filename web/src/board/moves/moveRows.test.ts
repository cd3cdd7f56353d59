import { expect, it } from 'vitest';
import type { Side } from '../../wire';
import { moveRows } from './moveRows';

const _ = undefined;

it.each<[Side[], (number | undefined)[][]]>([
  [[], []],
  [
    ['first', 'second', 'first'],
    [
      [1, 2],
      [3, _],
    ],
  ],
  [
    ['second', 'first', 'second'],
    [
      [_, 1],
      [2, 3],
    ],
  ],
  [
    ['first', 'first', 'second', 'second'],
    [
      [1, _],
      [2, 3],
      [_, 4],
    ],
  ],
])('lays out the turns of %j', (sides, expected) => {
  const rows = moveRows(sides.map((side) => ({ side, label: '' })));
  expect(rows.map(({ first, second }) => [first?.count, second?.count])).toEqual(expected);
});
