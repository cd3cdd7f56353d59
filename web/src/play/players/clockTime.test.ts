import { expect, it } from 'vitest';
import type { GameStateClock } from '../../wire';
import { formatClock, millisLeft } from './clockTime';

it.each([
  [0, '0:00.0'],
  [9_499, '0:09.4'],
  [10_000, '0:10'],
  [299_999, '4:59'],
  [3_900_000, '1:05:00'],
])('shows %i ms as %s', (millis, text) => expect(formatClock(millis)).toBe(text));

it('charges only the running side, never below zero, and ignores a clock set back', () => {
  const clock = { millis: { first: 5000, second: 7000 }, running: 'first' } as GameStateClock;
  expect([1200, 9000, -500].map((elapsed) => millisLeft(clock, 'first', elapsed))).toEqual([3800, 0, 5000]);
  expect(millisLeft(clock, 'second', 1200)).toBe(7000);
});
