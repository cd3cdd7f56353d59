import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { endedKeyListeners, request } from '../../api/http';
import { forgetPlayerKey, otherPlayerKeys, playerKey, setPlayerKey } from '../../api/playerKey';
import type { OwnAccount, PlayerSummary, SignedIn } from '../../wire';
import { toRefusal } from '../../wire/refusal';
import { askToPersist } from '../persistence';
import { topic } from '../tabs';
import { knownAccount } from './account';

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

/** As {@link findPlayer}, but nothing for a key that has ended or is an account's. */
export async function findGuest(key: string): Promise<KnownPlayer | undefined> {
  try {
    const player = await findPlayer(key);
    return player.signedIn ? undefined : player;
  } catch (error) {
    if (toRefusal(error).code === 'session-ended') return undefined;
    throw error;
  }
}

/** The players that this browser was before, as far as they own anything. */
export async function otherPlayers(): Promise<KnownPlayer[]> {
  const keys = otherPlayerKeys();
  if (keys.length === 0) return [];
  const [present, others] = await Promise.all([findPlayer(), Promise.all(keys.map(findGuest))]);
  const byId = new Map(others.flatMap((player) => (player && ownsSomething(player) ? [[player.id, player]] : [])));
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

/** Whose key the server has ended behind this browser's back, until the user has been told. */
export const keyEnded = signal<'guest' | 'account'>();

/** While the key is being changed on purpose, requests under way may be refused the old one. */
let changingKey = false;

async function changeKey<T>(change: () => Promise<T>): Promise<T> {
  changingKey = true;
  try {
    const result = await change();
    keyEnded.value = undefined;
    announceChange();
    return result;
  } finally {
    changingKey = false;
  }
}

/** Takes the key that a request to sign in gives. The guest's key is put aside, and dropped once it proves ended. */
export function enterAccount<Reply extends SignedIn>(signIn: () => Promise<Reply>): Promise<Reply> {
  return changeKey(async () => {
    const reply = await signIn();
    setPlayerKey(reply.key);
    knownAccount.set({ name: reply.name, bot: false });
    void refreshAccount();
    return reply;
  });
}

/** Goes on as a new guest, after a request that ends this browser's session. */
export function becomeGuest(endSession: () => Promise<unknown>): Promise<void> {
  const key = playerKey();
  return changeKey(async () => {
    await endSession().catch((error: unknown) => {
      if (toRefusal(error).code !== 'session-ended') throw error;
    });
    forgetPlayerKey(key);
    knownAccount.set(null);
  });
}

function onKeyEnded(key: string) {
  const present = key === playerKey();
  if (present && changingKey) return;
  forgetPlayerKey(key);
  if (!present) return;
  keyEnded.value = knownAccount.get() ? 'account' : 'guest';
  knownAccount.set(null);
  announceChange();
}

/** The operator may have renamed the account. With no answer, what is known stands. */
async function refreshAccount() {
  const key = playerKey();
  const account = await request<OwnAccount>('GET', '/api/account').then(
    ({ name, bot }) => ({ name, bot }),
    (error: unknown) => (toRefusal(error).code === 'no-account' ? null : undefined),
  );
  if (account !== undefined && key === playerKey()) knownAccount.set(account);
}

/** Keeps what is known of the account in step with the server. It gives the function that stops. */
export function followAccount(): () => void {
  endedKeyListeners.add(onKeyEnded);
  if (knownAccount.get()) void refreshAccount();
  return () => void endedKeyListeners.delete(onKeyEnded);
}

function announceChange() {
  askToPersist();
  changes.publish(null);
}
