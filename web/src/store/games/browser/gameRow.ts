import type { DeviceGame, GameSummary, SavedGame } from '../../../wire';

/** A game's setup and log. Its summary follows from them, and is kept so that a list replays no game. */
export interface GameRow extends SavedGame {
  summary: GameSummary;
}

export const toRow = ({ saved, summary }: DeviceGame): GameRow => ({ ...saved, summary });

export const toSaved = ({ id, setup, createdAt, entries }: GameRow): SavedGame => ({ id, setup, createdAt, entries });

/** A field that a later version adds is null in its rows, and missing from older ones. */
const withoutNull = (_: string, value: unknown) => value ?? undefined;

/**
 * Whether `later` is the same game as `earlier`, with all of its log and perhaps more. Its times may differ, as
 * when one link was opened on two devices.
 */
export function continues(later: GameRow, earlier: GameRow): boolean {
  const story = ({ setup, entries }: GameRow) =>
    JSON.stringify([setup, entries.slice(0, earlier.entries.length).map(({ event }) => event)], withoutNull);
  return story(later) === story(earlier);
}
