/** The refusals that the page makes by itself. Java declares all the others. */
export const PAGE_ERROR_CODES = [
  'backup-cut-short',
  'backup-damaged',
  'backup-too-large',
  'backup-too-new',
  'link-cut-short',
  'link-damaged',
  'link-not-a-game',
  'link-too-long',
  'link-too-new',
  'no-help',
  'not-a-backup',
  'not-downloaded',
  'not-on-device',
  'offline',
  'push-denied',
  'push-failed',
  'storage-blocked',
  'storage-full',
  'storage-newer',
] as const;

/** Why something was not done, whether the server, a Worker or the page itself says so. */
export class Refusal extends Error {
  constructor(
    /** What `describeRefusal` translates. */
    readonly code: string,
    /** One line of English. */
    readonly detail: string,
    /** The cells that show the fault on the board. */
    readonly cells: string[] = [],
  ) {
    super(detail);
  }
}

/** Any other error is a fault of ours. */
export function toRefusal(error: unknown): Refusal {
  return error instanceof Refusal ? error : new Refusal('internal', String(error));
}
