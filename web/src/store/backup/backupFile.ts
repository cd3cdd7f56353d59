// A backup is one JSON object: {format, version, savedAt, checksum, contents}. docs/your-data.md describes it.
import { Refusal } from '../../wire/refusal';
import type { AnalysisRow } from '../analyses/browserAnalyses';
import { checksumOf } from '../checksum';
import type { GameRow } from '../games/browser/gameRow';
import type { ProgressRow } from '../progress/browserProgress';

const FORMAT = 'igroteka-backup';
/** A version once released is read for good. Raise it whenever a row changes so that older code would misread it. */
const VERSION = 1;
export const MAX_BACKUP_BYTES = 256 * 1024 * 1024;
const HEAD_BYTES = 256;

export interface Contents {
  games: GameRow[];
  analyses: AnalysisRow[];
  progress: ProgressRow[];
  /** As localStorage has them, by name. */
  settings: Record<string, string>;
}

interface Backup {
  format: string;
  version: number;
  savedAt: string;
  checksum: string;
  contents: Contents;
}

export function writeBackup(contents: Contents, now: Date): File {
  const savedAt = now.toISOString();
  const checksum = checksumOf(JSON.stringify(contents));
  const backup: Backup = { format: FORMAT, version: VERSION, savedAt, checksum, contents };
  return new File([JSON.stringify(backup)], `igroteka-${savedAt.slice(0, 10)}.json`, { type: 'application/json' });
}

/** Refuses with `not-a-backup`, `backup-too-large`, `backup-cut-short`, `backup-too-new` or `backup-damaged`. */
export async function readBackup(file: Blob): Promise<Contents> {
  const head = await file.slice(0, HEAD_BYTES).text();
  if (!head.includes(`"${FORMAT}"`)) throw notABackup();
  if (file.size > MAX_BACKUP_BYTES) throw new Refusal('backup-too-large', 'a backup takes up 256 MB at most');
  const { format, version, checksum, contents } = parse(await file.text());
  if (format !== FORMAT) throw notABackup();
  if (Number(version) > VERSION) throw new Refusal('backup-too-new', 'a later version of Igroteka saved this backup');
  if (version !== VERSION || !contents || checksum !== checksumOf(JSON.stringify(contents))) throw damaged();
  return contents;
}

const notABackup = () => new Refusal('not-a-backup', 'this file is not a backup of Igroteka');
const damaged = () => new Refusal('backup-damaged', 'the backup was changed after it was saved');

function parse(text: string): Partial<Backup> {
  try {
    return JSON.parse(text) as Partial<Backup>;
  } catch {
    throw isUnclosed(text) ? new Refusal('backup-cut-short', 'the end of the backup is missing') : damaged();
  }
}

/** Whether the text ends before its first brace is closed. */
function isUnclosed(json: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '"') inString = !inString;
    else if (inString && character === '\\') index++;
    else if (!inString && character === '{') depth++;
    else if (!inString && character === '}' && --depth === 0) return false;
  }
  return true;
}
