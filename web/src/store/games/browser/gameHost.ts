import type { DeviceGame, GameCommand, GameLink, Input, NewGame } from '../../../wire';
import { Refusal, toRefusal } from '../../../wire/refusal';
import { ask } from '../../../workers';
import type { Database, Table } from '../../database';
import { topic } from '../../tabs';
import { toFullGame } from '../gameStore';
import { toRow, toSaved, type GameRow } from './gameRow';
import type { PlayingTime } from './playingTime';

const ID_BYTES = 8;

export interface GameChange {
  id: string;
  /** Null when the game was deleted. */
  version: number | null;
}

export const gameChanges = topic<GameChange>('games');

function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(ID_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/**
 * Hosts games in this browser. Each change is a loop: read the game, have the Worker decide, and commit unless another
 * tab has written meanwhile. So nothing is shown that is not stored.
 */
export class GameHost {
  readonly rows: Table<GameRow>;

  constructor(private readonly database: Database) {
    this.rows = database.table<GameRow>('games');
  }

  async row(id: string): Promise<GameRow> {
    const row = await this.rows.get(id);
    if (!row) throw new Refusal('not-on-device', 'this browser holds no such game');
    return row;
  }

  async create(wanted: Input<NewGame>): Promise<string> {
    const id = newId();
    await this.commit(
      undefined,
      await ask('startGame', { game: wanted, id, coin: Math.random() < 0.5, now: Date.now() }),
    );
    return id;
  }

  /** Carries out a command. Without one it only reads the game, though a flag may fall. */
  async advance(id: string, time: PlayingTime, command?: Input<GameCommand>) {
    for (;;) {
      const row = await this.row(id);
      const last = row.entries.at(-1)?.event;
      const rematchDeleted = last?.type === 'rematch' && !(await this.rows.get(last.rematch));
      const uptime = time.at(row);
      const request = { game: toSaved(row), command, uptime, now: Date.now(), newId: newId(), rematchDeleted };
      const { game, rematch } = await ask('advanceGame', request);
      const read = { page: toFullGame(game.page), uptime };
      try {
        if (await this.commit(row, game, rematch)) return read;
      } catch (error) {
        // A flag that cannot be written down falls again at the next reading, so the game can still be looked at.
        if (command || toRefusal(error).code !== 'storage-full') throw error;
        return read;
      }
    }
  }

  async openLink(link: GameLink, name?: string) {
    for (;;) {
      const row = await this.rows.get(link.id);
      const { game, arrival } = await ask('openLink', { link, game: row && toSaved(row), name, now: Date.now() });
      if (await this.commit(row, game)) return { game: toFullGame(game.page), arrival };
    }
  }

  /** Whether the stored game was still `before`, and so has become `after`. */
  private async commit(before: GameRow | undefined, after: DeviceGame, rematch?: DeviceGame | null): Promise<boolean> {
    const { id, entries } = after.saved;
    if (entries.length === before?.entries.length) return true;
    const won = await this.database.write(['games'], async (transaction) => {
      const rows = transaction.objectStore('games');
      const stored = (await rows.get(id)) as GameRow | undefined;
      if (stored?.entries.length !== before?.entries.length) return false;
      await rows.put(toRow(after));
      if (rematch) await rows.put(toRow(rematch));
      return true;
    });
    if (won) gameChanges.publish({ id, version: entries.length });
    return won;
  }
}
