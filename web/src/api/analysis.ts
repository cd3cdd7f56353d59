import { request } from './http';
import type { Cell, Move, Outcome, Side } from './view';

/** Why a turn was bad. `turns` is the length of a win, and `cells` are a piece or the two ends of a threat. */
export interface Cause {
  kind:
    'loses-at-once' | 'allows-win' | 'misses-win' | 'frees-pinned' | 'frees-held' | 'ignores-threat' | 'exposes-piece';
  turns: number;
  cells: Cell[];
}

export interface LabelledTurn {
  turn: string;
  label: string;
  side: Side;
}

/** A turn with what is known of it. The evaluation and the chance are the first side's, after the turn. */
export interface NotedTurn extends LabelledTurn {
  unfinished: boolean;
  nags: number[];
  comment: string;
  evaluation: string | null;
  chance: number | null;
  cause: Cause | null;
}

export interface Step extends NotedTurn {
  /** Lines to play instead of this turn. */
  variations: Branch[];
}

export interface Branch {
  comment: string;
  steps: Step[];
}

/** A game with its comments and variations. */
export interface Study {
  ruleset: string;
  position: string | null;
  tags: Record<string, string>;
  outcome: Outcome | null;
  line: Branch;
}

export interface OpenedStudy {
  study: Study;
  /** Whether it is a saved analysis that this player may change. */
  mine: boolean;
  side: Side;
}

export interface Heading {
  ruleset: string;
  first: string;
  second: string;
  event: string;
  date: string;
  turns: number;
  outcome: Outcome | null;
}

export interface RecordFault {
  code: string;
  detail: string;
  line: number;
  moveNumber: number | null;
  move: string | null;
}

/** A broken game has a fault, and a heading if the part before the fault can be opened. */
export interface FileEntry {
  heading: Heading | null;
  fault: RecordFault | null;
}

export interface FileContents {
  games: FileEntry[];
  truncated: boolean;
  /** The game that was asked for, or the only one. */
  study: Study | null;
}

export interface Exported {
  pgn: string;
  plain: string;
  gameString: string | null;
}

export interface SavedAnalysis {
  id: string;
  heading: Heading;
  updatedAt: number;
}

export interface EngineLine {
  evaluation: string;
  chance: number;
  /** The actions of the first turn. */
  moves: Move[];
  turns: LabelledTurn[];
}

/** What each of the engine's sockets sends. */
export interface EngineMessages {
  lines: { depth: number; lines: EngineLine[] };
  review: { index: number; step: Step };
}

export const MAX_FILE_BYTES = 2 * 1024 * 1024;

/** A large file waits its turn on the server, after what may be a slow upload. */
const IMPORT_MILLIS = 120_000;

const saved = (id: string) => `/internal/analyses/${encodeURIComponent(id)}`;

/** The file goes as it is, so that the server can find its encoding. */
export const importFile = (file: Blob, game?: number) =>
  request<FileContents>('POST', `/internal/records/import${game === undefined ? '' : `?game=${game}`}`, {
    body: file,
    signal: AbortSignal.timeout(IMPORT_MILLIS),
  });
export const exportStudy = (body: Study) => request<Exported>('POST', '/internal/records/export', { body });
export const fetchGameStudy = (id: string) =>
  request<OpenedStudy>('GET', `/internal/games/${encodeURIComponent(id)}/study`);

export const fetchAnalyses = () => request<SavedAnalysis[]>('GET', '/internal/analyses');
export const fetchAnalysis = (id: string) => request<OpenedStudy>('GET', saved(id));
export const createAnalysis = (body: Study) => request<{ id: string }>('POST', '/internal/analyses', { body });
export const updateAnalysis = (id: string, body: Study) => request<undefined>('PUT', saved(id), { body });
export const deleteAnalysis = (id: string) => request<undefined>('DELETE', saved(id));
