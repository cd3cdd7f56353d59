import { setting } from '../setting';

const KEY_BYTES = 24;

export function isPlayerKey(text: unknown): text is string {
  return typeof text === 'string' && /^[\w-]{22,128}$/.test(text);
}

const stored = setting<string | null>('player', null, isPlayerKey);

/** The key that this browser had before it opened a private link, kept so that its games are not lost. */
export const formerPlayerKey = setting<string | null>('former-player', null, isPlayerKey);

/** The secret that owns this browser's games. */
export function playerKey(): string {
  const key = stored.get() ?? newKey();
  if (key !== stored.get()) stored.set(key);
  return key;
}

export function adoptPlayerKey(key: string, { keepFormer }: { keepFormer: boolean }): void {
  if (keepFormer && key !== playerKey()) formerPlayerKey.set(playerKey());
  stored.set(key);
}

// Unlike randomUUID, getRandomValues is there over plain HTTP.
function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_');
}
