import { isPlayerKey, KEY_LENGTH, playerKey } from '../../api/playerKey';
import { findGuest, ownsSomething, type KnownPlayer } from './players';

/** The address that makes another device this player. */
export const privateLinkAddress = () => `/device#${playerKey()}`;

/** The key in a link or its fragment, without the line breaks and the closing punctuation that a message adds. */
export function keyInLink(link: string): string {
  const fragment = link.slice(link.indexOf('#') + 1).replace(/\s|%20|%0A|%0D/g, '');
  return /^[\w-]*/.exec(fragment)?.[0] ?? '';
}

/**
 * The player behind a link, or undefined if it is not whole. Any text is a key to the server, so a link that was cut
 * short is told by its length. A key of another length that owns something was made by a program, and is whole.
 * A link never carries an account, or anyone could sign a reader in to their own.
 */
export async function playerInLink(link: string): Promise<KnownPlayer | 'account' | undefined> {
  const key = keyInLink(link);
  if (!isPlayerKey(key)) return undefined;
  const player = await findGuest(key);
  if (!player) return 'account';
  return key.length === KEY_LENGTH || ownsSomething(player) ? player : undefined;
}
