import { request } from '../../api/http';
import type { SavedVersion } from '../../wire';
import { askToPersist } from '../persistence';
import type { AnalysisStore } from './analysisStore';

const ANALYSES = '/internal/analyses';
const pathOf = (id: string) => `${ANALYSES}/${encodeURIComponent(id)}`;

export function serverAnalyses(): AnalysisStore {
  return {
    list: (game) => request('GET', game === undefined ? ANALYSES : `${ANALYSES}?game=${encodeURIComponent(game)}`),
    read: (id) => request('GET', pathOf(id)),
    // The server reads the record, and makes the heading itself.
    async save(id, { pgn, game, version }) {
      const saved = await request<SavedVersion>('PUT', pathOf(id), { body: { pgn, game, version } });
      // The player's key now owns something.
      askToPersist();
      return saved.version;
    },
    remove: (id) => request('DELETE', pathOf(id)),
  };
}
