import { useEffect, useState } from 'preact/hooks';
import { request } from '../../api/http';
import { otherPlayerKeys, playerKey, setPlayerKey } from '../../api/playerKey';
import type { PlayerSummary } from '../../wire';
import { askToPersist } from '../persistence';
import { topic } from '../tabs';

/** A player on the server, with the key by which this browser knows them. */
export type KnownPlayer = PlayerSummary & { key: string };

const changes = topic<null>('player');

/** A count that grows whenever any tab switches or joins players. The page is opened afresh then. */
export function usePlayerChanges(): number {
  const [count, setCount] = useState(0);
  useEffect(() => changes.subscribe(() => setCount((earlier) => earlier + 1)), []);
  return count;
}

export const ownsSomething = ({ games, analyses, lessons, puzzles }: PlayerSummary) =>
  games + analyses + lessons + puzzles > 0;

export async function findPlayer(key = playerKey()): Promise<KnownPlayer> {
  return { ...(await request<PlayerSummary>('GET', '/internal/player', { player: key })), key };
}

/** The players that this browser was before, as far as they own anything. */
export async function otherPlayers(): Promise<KnownPlayer[]> {
  const keys = otherPlayerKeys();
  if (keys.length === 0) return [];
  const [present, others] = await Promise.all([findPlayer(), Promise.all(keys.map((key) => findPlayer(key)))]);
  const byId = new Map(others.filter(ownsSomething).map((player) => [player.id, player]));
  byId.delete(present.id);
  return [...byId.values()];
}

/** Becomes another player. The present one stays among {@link otherPlayers}. */
export function switchToPlayer(key: string): void {
  setPlayerKey(key);
  announceChange();
}

/** Makes one player, for good, of the present one and the owner of a key. */
export async function joinPlayer(key: string): Promise<void> {
  await request('POST', '/internal/player/join', { body: { key } });
  announceChange();
}

function announceChange() {
  askToPersist();
  changes.publish(null);
}
