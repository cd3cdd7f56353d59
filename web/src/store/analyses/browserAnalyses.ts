import type { ListedAnalysis } from '../../wire';
import { Refusal } from '../../wire/refusal';
import type { Database } from '../database';
import { MAX_ANALYSIS_BYTES, type AnalysisStore } from './analysisStore';

/** An analysis as IndexedDB and a backup file hold it. */
export interface AnalysisRow extends ListedAnalysis {
  pgn: string;
  version: number;
  /** The times of its latest earlier saves, by which a backup's copy is known to be merely older. */
  earlierSaves: number[];
}

const SAVES_REMEMBERED = 1000;

const notFound = () => new Refusal('not-found', 'there is no such analysis');

export function browserAnalyses(database: Database): AnalysisStore {
  const rows = database.table<AnalysisRow>('analyses');
  async function find(id: string): Promise<AnalysisRow> {
    const row = await rows.get(id);
    if (!row) throw notFound();
    return row;
  }
  return {
    list: async (wanted) =>
      (await rows.all())
        .filter(({ game }) => wanted === undefined || game === wanted)
        .map(({ id, heading, game, updatedAt }) => ({ id, heading, game, updatedAt }))
        .sort((one, other) => other.updatedAt - one.updatedAt),
    async read(id) {
      const { pgn, game, version } = await find(id);
      return { pgn, game, version, mine: true };
    },
    async save(id, { pgn, heading, game, version }) {
      if (new Blob([pgn]).size > MAX_ANALYSIS_BYTES) throw new Refusal('record-too-large', 'it is over 2 MB');
      const saved = await rows.update(id, (stored) => {
        if (stored?.pgn === pgn) return stored;
        if (!stored && version !== 0) throw notFound();
        if (stored && stored.version !== version) throw new Refusal('stale', 'the analysis has been changed');
        const earlierSaves = stored ? [...stored.earlierSaves, stored.updatedAt].slice(-SAVES_REMEMBERED) : [];
        const changed = { heading, pgn, version: version + 1, updatedAt: Date.now(), earlierSaves };
        return { id, game: stored ? stored.game : game, ...changed };
      });
      return saved.version;
    },
    async remove(id) {
      await find(id);
      await rows.delete(id);
    },
  };
}
