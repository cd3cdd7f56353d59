// Records are read and written by the same Java code as on the command line, in a Worker.
import type { RecordImportContents, Study, StudyBranch, StudyExport } from '../wire';
import { ask, think } from '../workers';

/** More than this may take long enough to hold up the board, so it is kept off the Worker that answers for the rules. */
const QUICK_CHARACTERS = 8 * 1024;
const QUICK_TURNS = 500;

const turnsIn = ({ steps }: StudyBranch): number =>
  steps.flatMap(({ variations }) => variations).reduce((sum, branch) => sum + turnsIn(branch), steps.length);

/** The games of a file, or those up to the chosen one. */
export function listRecords(text: string, chosen: number | null = null): Promise<RecordImportContents> {
  const request = { text, chosen };
  return text.length > QUICK_CHARACTERS ? think('listRecords', request) : ask('listRecords', request);
}

/** The study in the PGN of one game. */
export function openStudy(pgn: string): Promise<Study> {
  return pgn.length > QUICK_CHARACTERS ? think('openStudy', { pgn }) : ask('openStudy', { pgn });
}

export function exportStudy(study: Study): Promise<StudyExport> {
  return turnsIn(study.line) > QUICK_TURNS ? think('exportStudy', study) : ask('exportStudy', study);
}
