import type { GameStateClock, Side } from '../../wire';

const TENTHS_BELOW_MILLIS = 10_000;

/** What a side has left, some time after the server read the clock. The two machines need not agree on the time. */
export function millisLeft(clock: GameStateClock, side: Side, elapsed: number): number {
  return Math.max(0, clock.millis[side] - (clock.running === side ? Math.max(0, elapsed) : 0));
}

/** `1:05:00`, `4:59`, and near the end `0:09.4`. */
export function formatClock(millis: number): string {
  const seconds = Math.floor(millis / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (count: number) => String(count % 60).padStart(2, '0');
  if (minutes >= 60) return `${Math.floor(minutes / 60)}:${pad(minutes)}:${pad(seconds)}`;
  const tenths = millis < TENTHS_BELOW_MILLIS ? `.${Math.floor(millis / 100) % 10}` : '';
  return `${minutes}:${pad(seconds)}${tenths}`;
}
