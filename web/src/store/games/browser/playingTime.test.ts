import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { GameRow } from './gameRow';
import { PlayingTime } from './playingTime';

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

function watch(seconds: number, ...tabs: PlayingTime[]) {
  for (let second = 0; second < seconds; second++) {
    tabs.forEach((tab) => tab.tick(true));
    vi.advanceTimersByTime(1000);
  }
  tabs.forEach((tab) => tab.tick(false));
}

test('time passes only in sight, and two tabs in sight count it once', () => {
  const [one, other] = [new PlayingTime('shared'), new PlayingTime('shared')];
  watch(3, one);
  vi.advanceTimersByTime(60_000);
  watch(2, other);
  watch(4, one, other);
  expect([one.millis, other.millis]).toEqual([9000, 9000]);
});

test('an hour that the device sleeps with the game in sight costs two seconds', () => {
  const time = new PlayingTime('asleep');
  time.tick(true);
  vi.advanceTimersByTime(3_600_000);
  time.tick(true);
  expect(time.millis).toBe(2000);
});

test('a game from a backup goes on from its last event', () => {
  expect(new PlayingTime('restored').at({ entries: [{ uptime: 42_000 }] } as GameRow)).toBe(42_000);
});
