import type { AnalysisRow } from '../analyses/browserAnalyses';
import { TABLES, type Database } from '../database';
import { gameChanges } from '../games/browser/gameHost';
import { continues as gameContinues, type GameRow } from '../games/browser/gameRow';
import type { ProgressRow } from '../progress/browserProgress';
import { isEmpty, merge, newIn, progressChanges, progressOf } from '../progress/progress';
import { readBackup, writeBackup } from './backupFile';
import { mergeRows } from './mergeRows';
import { restoreSettings, storedSettings } from './settings';

/** What a backup added. */
export interface Restored {
  games: number;
  analyses: number;
  lessons: number;
  puzzles: number;
  settings: number;
  /** The games and analyses that had gone another way here, and are now there in both forms. */
  copies: number;
}

const analysisContinues = (later: AnalysisRow, earlier: AnalysisRow) =>
  later.pgn === earlier.pgn || (later.version > earlier.version && later.earlierSaves.includes(earlier.updatedAt));

export async function saveBackup(database: Database): Promise<File> {
  const [games, analyses, progress] = await Promise.all([
    database.table<GameRow>('games').all(),
    database.table<AnalysisRow>('analyses').all(),
    database.table<ProgressRow>('progress').all(),
  ]);
  return writeBackup({ games, analyses, progress, settings: storedSettings() }, new Date());
}

/** Adds a backup to what is there, in one transaction. Restoring the same file again changes nothing. */
export async function restoreBackup(database: Database, file: Blob): Promise<Restored> {
  const contents = await readBackup(file);
  const { games, analyses, progress } = await database.write(TABLES, async (transaction) => {
    const kept = <Row>(table: string) => transaction.objectStore(table).getAll() as Promise<Row[]>;
    const put = (table: string, rows: object[]) =>
      Promise.all(rows.map((row) => transaction.objectStore(table).put(row)));

    const games = mergeRows(await kept<GameRow>('games'), contents.games, gameContinues);
    await put('games', games.rows);
    const analyses = mergeRows(await kept<AnalysisRow>('analyses'), contents.analyses, analysisContinues);
    await put('analyses', analyses.rows);
    const progress = mergeProgress(await kept<ProgressRow>('progress'), contents.progress);
    await put('progress', progress.rows);
    return { games, analyses, progress };
  });
  games.rows.forEach(({ id, entries }) => gameChanges.publish({ id, version: entries.length }));
  progress.rows.forEach(({ id }) => progressChanges.publish(id));
  return {
    games: games.rows.length,
    analyses: analyses.rows.length,
    lessons: progress.lessons,
    puzzles: progress.puzzles,
    settings: restoreSettings(contents.settings),
    copies: games.copies + analyses.copies,
  };
}

function mergeProgress(kept: ProgressRow[], restored: ProgressRow[]) {
  const merged = { rows: [] as ProgressRow[], lessons: 0, puzzles: 0 };
  for (const { id, progress } of restored) {
    const here = kept.find((row) => row.id === id)?.progress ?? progressOf();
    const added = newIn(progress, here);
    if (!isEmpty(added)) merged.rows.push({ id, progress: merge(here, progress) });
    merged.lessons += added.lessons.length;
    merged.puzzles += added.puzzles.attempts.length;
  }
  return merged;
}
