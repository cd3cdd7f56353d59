import { savedDraft, type SavedDraft } from '../../drafts';
import type { GameRow } from './gameRow';

/** A longer gap between two ticks means that the device slept. */
const LONGEST_TICK_MILLIS = 2000;

/**
 * The time that a local game's clocks run on. It passes only while a tab shows the game, so nobody loses on time to a
 * closed page or a locked phone. Tabs keep the latest reading of any of them, so two in sight do not count double.
 */
export class PlayingTime {
  private readonly saved: SavedDraft<number>;
  private counted = 0;
  /** When `counted` was brought up to date, if time is passing. */
  private tickedAt: number | undefined;

  constructor(id: string) {
    this.saved = savedDraft<number>(`clock.${id}`, Number.isFinite);
  }

  get millis(): number {
    const since = this.tickedAt === undefined ? 0 : performance.now() - this.tickedAt;
    return Math.round(this.counted + Math.min(since, LONGEST_TICK_MILLIS));
  }

  /** Counts the time since the last tick, and says whether time passes until the next. */
  tick(passing: boolean): void {
    const passed = this.tickedAt !== undefined;
    this.counted = Math.max(this.millis, this.saved.read() ?? 0);
    this.tickedAt = passing ? performance.now() : undefined;
    if (passed) this.saved.write(this.counted);
  }

  /** The time for a decision on this game. A game restored from a backup has only its log to go by. */
  at(row: GameRow): number {
    this.counted = Math.max(this.counted, row.entries.at(-1)?.uptime ?? 0);
    this.tick(this.tickedAt !== undefined);
    return this.counted;
  }

  forget(): void {
    this.saved.clear();
  }
}
