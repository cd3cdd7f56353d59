import type { GameSummary } from '../../../wire';
import { ask, think } from '../../../workers';
import type { Database } from '../../database';
import type { GameStore } from '../gameStore';
import { BrowserGame } from './browserGame';
import { gameChanges, GameHost } from './gameHost';
import { toSaved } from './gameRow';
import { PlayingTime } from './playingTime';

const unfinishedThenLatest = (a: GameSummary, b: GameSummary) =>
  Number(a.status === 'over') - Number(b.status === 'over') || b.updatedAt - a.updatedAt;

export function browserGames(database: Database): GameStore {
  const host = new GameHost(database);
  const saved = async (id: string) => toSaved(await host.row(id));
  return {
    create: (game) => host.create(game),
    read: async (id) => (await host.advance(id, new PlayingTime(id))).page,
    follow: (page) => new BrowserGame(host, page),
    record: async (id) => (await ask('gamePgn', await saved(id))).text,
    async list(offset, limit) {
      // A copy that was restored beside its original has a new id, which its summary does not know.
      const games = (await host.rows.all()).map(({ id, summary }) => ({ ...summary, id })).sort(unfinishedThenLatest);
      const end = offset + limit;
      return { games: games.slice(offset, end), damaged: [], next: end < games.length ? end : null };
    },
    async indexed(game, most) {
      const rows = await host.rows.all();
      const games = rows
        .sort((a, b) => unfinishedThenLatest(a.summary, b.summary))
        .slice(0, most)
        .filter(({ summary }) => summary.status === 'over' && summary.ruleset.split(':')[0] === game)
        .map((row) => ({ saved: toSaved(row), mine: row.summary.mine }));
      const indexed = games.length === 0 ? [] : (await think('indexGames', { games })).games;
      return { games: indexed, next: rows.length > most ? most : null };
    },
    async remove(id) {
      await host.rows.delete(id);
      new PlayingTime(id).forget();
      gameChanges.publish({ id, version: null });
    },
    links: {
      make: async (id, name) => ask('makeLink', { game: await saved(id), name }),
      open: (link, name) => host.openLink(link, name),
    },
  };
}
