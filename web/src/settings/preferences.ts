import { choice, setting } from '../setting';
import { signedIn } from '../store/players/account';

export const MAX_NAME_LENGTH = 40;

export const playerName = setting('name', '', (stored) => typeof stored === 'string');
export const soundOn = choice('sound', [true, false], true);
export const confirmTouchMoves = choice('confirm-moves', [true, false], false);
export const showAids = choice('aids', [true, false], false);

/** The name as the server takes it: nothing for a player who gave none, or whose account has one. */
export function nameToSend(): string | undefined {
  return (!signedIn() && playerName.get().trim()) || undefined;
}

export const hasTouchScreen = () => matchMedia('(any-pointer: coarse)').matches;
