import { Refusal } from '../wire/refusal';

const KEY_BYTES = 24;
/** The length of every key that a browser has made. */
export const KEY_LENGTH = (KEY_BYTES * 4) / 3;

const CURRENT = 'igroteka.player';
/** Release 0.1.0 put one earlier key aside here. */
const FORMER = 'igroteka.former-player';
/** Each key that was ever in use has an entry of its own, so that no tab can write over another's. */
const KEPT = 'igroteka.player.';

/** These stand in for storage that is blocked or full. */
let lastUsed: string | undefined;
const leftHere = new Set<string>();

export function isPlayerKey(text: unknown): text is string {
  return typeof text === 'string' && /^[\w-]{22,128}$/.test(text);
}

/** The secret that owns this browser's things on the server. It is read each time, as another tab may change it. */
export function playerKey(): string {
  const stored = read(CURRENT);
  const key = stored ?? lastUsed ?? newKey();
  if (key !== lastUsed || !stored) write(KEPT + key, key);
  if (!stored) write(CURRENT, key);
  lastUsed = key;
  return key;
}

/** Whether the key will still be here after a reload. */
export const isPlayerKeyStored = () => playerKey() === read(CURRENT);

/** The keys that this browser has used before the present one. */
export function otherPlayerKeys(): string[] {
  const names = [FORMER, ...storedNames().filter((name) => name.startsWith(KEPT))];
  const current = playerKey();
  return [...new Set([...names.flatMap((name) => read(name) ?? []), ...leftHere])].filter((key) => key !== current);
}

/** Makes every tab use another key. The present one is kept, or else nothing changes. */
export function setPlayerKey(key: string): void {
  const present = playerKey();
  if (isPlayerKeyStored() && !(write(KEPT + present, present) && write(KEPT + key, key) && write(CURRENT, key))) {
    throw new Refusal('storage-full', 'there is no room to keep the present key');
  }
  leftHere.add(present);
  lastUsed = key;
}

/** Drops a key that acts for nothing any more. If it is the present one, the browser goes on as a new guest. */
export function forgetPlayerKey(key: string): void {
  leftHere.delete(key);
  if (lastUsed === key) lastUsed = undefined;
  try {
    for (const name of [CURRENT, FORMER, KEPT + key]) if (read(name) === key) localStorage.removeItem(name);
  } catch {
    // Storage that is blocked holds no key.
  }
  playerKey();
}

function read(name: string): string | undefined {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(name) ?? 'null');
    return isPlayerKey(stored) ? stored : undefined;
  } catch {
    return undefined;
  }
}

function write(name: string, key: string): boolean {
  try {
    localStorage.setItem(name, JSON.stringify(key));
    return true;
  } catch {
    return false;
  }
}

function storedNames(): string[] {
  try {
    return Object.keys(localStorage).sort();
  } catch {
    return [];
  }
}

// Unlike randomUUID, getRandomValues is there over plain HTTP.
export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_');
}
