import { isPassing, request } from '../../api/http';
import { playerKey } from '../../api/playerKey';
import type { Progress } from '../../wire';
import { toRefusal } from '../../wire/refusal';
import type { Database, Table } from '../database';
import { isEmpty, merge, newIn, progressChanges, progressOf, type ProgressStore } from './progress';

/** How long a page waits for the server before it shows this device's copy. */
const PATIENCE_MILLIS = 3000;
const RETRY_MILLIS = 15_000;

/** This device's copy of one key's progress at one game. */
interface Copy {
  id: string;
  player: string;
  game: string;
  progress: Progress;
  /** Whether it holds something that the server has not confirmed. */
  unsent: boolean;
}

/** Keeps progress on the server. What is done goes to a copy on the device first, so that it outlasts being offline. */
export class ServerProgress implements ProgressStore {
  private readonly copies: Table<Copy>;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(database: Database) {
    this.copies = database.table('progress');
  }

  async read(game: string): Promise<Progress> {
    const player = playerKey();
    const copy = await this.copies.get(`${player} ${game}`).catch(() => undefined);
    const known = copy?.progress ?? progressOf();
    const impatient = new Promise<Progress>((resolve) => setTimeout(resolve, PATIENCE_MILLIS, known));
    return Promise.race([this.exchange(player, game, known).catch(() => known), impatient]);
  }

  async add(game: string, done: Progress): Promise<Progress> {
    const player = playerKey();
    const copy = await this.change(player, game, (kept) => ({ progress: merge(kept, done), unsent: true }));
    const progress = copy?.progress ?? (await this.exchange(player, game, done));
    if (copy) this.exchange(player, game, progress).catch(() => undefined);
    progressChanges.publish(game);
    return progress;
  }

  /** Sends what was done offline, under whichever key it was done. */
  async sendUnsent(): Promise<void> {
    const unsent = (await this.copies.all().catch(() => [])).filter((copy) => copy.unsent);
    await Promise.allSettled(unsent.map((copy) => this.send(copy)));
  }

  /** What was done under a key that has since ended, as by signing in, goes to the present one. */
  private async send({ id, player, game, progress }: Copy): Promise<void> {
    try {
      await this.exchange(player, game, progress);
    } catch (error) {
      if (toRefusal(error).code !== 'session-ended' || player === playerKey()) throw error;
      await this.add(game, progress);
      await this.copies.delete(id);
    }
  }

  /** Gives the server what it lacks, and the device's copy what that lacks. */
  private async exchange(player: string, game: string, known: Progress): Promise<Progress> {
    const all = await upload(player, game, known).catch((error: unknown) => {
      clearTimeout(this.retry);
      if (isPassing(toRefusal(error))) this.retry = setTimeout(() => void this.sendUnsent(), RETRY_MILLIS);
      throw error;
    });
    if (isEmpty(all)) return all;
    const copy = await this.change(player, game, (kept) => ({
      progress: merge(all, kept),
      unsent: !isEmpty(newIn(kept, all)),
    }));
    if (copy && !isEmpty(newIn(all, known))) progressChanges.publish(game);
    return copy?.progress ?? all;
  }

  /** Gives nothing when storage is blocked or full. The server is then the only place. */
  private change(player: string, game: string, make: (kept: Progress) => Pick<Copy, 'progress' | 'unsent'>) {
    const id = `${player} ${game}`;
    return this.copies
      .update(id, (copy) => ({ id, player, game, ...make(copy?.progress ?? progressOf()) }))
      .catch(() => undefined);
  }
}

/** Gives all that the server has afterwards. */
async function upload(player: string, game: string, known: Progress): Promise<Progress> {
  const path = `/internal/progress/${game}`;
  const stored = await request<Progress>('GET', path, { player });
  const { lessons, puzzles } = newIn(known, stored);
  for (const lesson of lessons) await request('PUT', `${path}/lessons/${lesson}`, { player });
  // An undated attempt can only have come from the server.
  for (const { puzzle, ...body } of puzzles.attempts.filter(({ at }) => at > 0)) {
    await request('PUT', `${path}/puzzles/${puzzle}`, { player, body });
  }
  return merge(stored, known);
}
