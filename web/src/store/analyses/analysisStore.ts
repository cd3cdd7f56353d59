import type { Heading, ListedAnalysis, StoredAnalysis } from '../../wire';

/** The most that one analysis may take up, as PGN in UTF-8. */
export const MAX_ANALYSIS_BYTES = 2 * 1024 * 1024;

export interface AnalysisChange {
  pgn: string;
  heading: Heading;
  /** Only a new analysis takes this. */
  game: string | null;
  /** The version that the change was made to, or 0 for a new analysis. */
  version: number;
}

/** A player's saved analyses. */
export interface AnalysisStore {
  /** The latest first. Given a game's id, only the notes on that game. */
  list(game?: string): Promise<ListedAnalysis[]>;
  read(id: string): Promise<StoredAnalysis>;
  /**
   * Gives the new version. The caller makes up a new analysis's id, and saving what is there already changes nothing,
   * so a save whose answer was lost can be repeated. Refuses with `stale` if the analysis has another version by now,
   * and with `not-found` if it has been deleted or is somebody else's.
   */
  save(id: string, change: AnalysisChange): Promise<number>;
  remove(id: string): Promise<void>;
}

/** 128 random bits: whoever has the id of an analysis on a server can read it. */
export const newAnalysisId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
