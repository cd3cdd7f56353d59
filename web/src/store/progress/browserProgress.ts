import type { Progress } from '../../wire';
import { toRefusal } from '../../wire/refusal';
import type { Database } from '../database';
import { merge, progressChanges, progressOf, type ProgressStore } from './progress';

export interface ProgressRow {
  /** The game's id. */
  id: string;
  progress: Progress;
}

export function browserProgress(database: Database): ProgressStore {
  const rows = database.table<ProgressRow>('progress');
  return {
    async read(game) {
      try {
        return (await rows.get(game))?.progress ?? progressOf();
      } catch (error) {
        // Lessons and puzzles can still be played. It is adding to them that fails.
        if (toRefusal(error).code === 'storage-blocked') return progressOf();
        throw error;
      }
    },
    async add(game, done) {
      const row = await rows.update(game, (kept) => ({
        id: game,
        progress: merge(kept?.progress ?? progressOf(), done),
      }));
      progressChanges.publish(game);
      return row.progress;
    },
  };
}
