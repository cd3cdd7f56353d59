import { store } from '../../store';
import type { FullGame, LiveGame } from '../../store/games/gameStore';
import type { OfferKind } from '../../wire';

/** The position of a game after some of its turns, or after all. */
export function queryAfter({ ruleset, start, actions, turns }: FullGame, count = turns.length) {
  const played = turns.slice(0, count).reduce((sum, turn) => sum + turn.actions, 0);
  return { ruleset, position: start ?? undefined, actions: actions.slice(0, played) };
}

/** The same, with the actions of its last turn joined into one entry. */
export function turnsUpTo(page: FullGame, count: number) {
  const before = queryAfter(page, count - 1);
  const last = queryAfter(page, count).actions.slice(before.actions.length);
  return { ...before, actions: [...before.actions, last.join(',')] };
}

export const isPlayer = ({ mine }: FullGame) => mine.length > 0;

export const isByLink = ({ opponent }: FullGame) => opponent === 'friend' && !store.can.hostFriends;

export function isMyTurn({ status, toAct, mine }: FullGame): boolean {
  return status === 'playing' && toAct !== null && mine.includes(toAct);
}

/** The kind of offer that awaits my answer. */
export function offerToMe({ offer, mine }: FullGame): OfferKind | undefined {
  return offer && mine.length === 1 && mine[0] !== offer.by ? offer.kind : undefined;
}

/** Hints and aids are for any game but one against a friend. */
export function getsHelp(page: FullGame): boolean {
  return page.opponent !== 'friend' && page.status === 'playing' && isPlayer(page);
}

const DECLARED_ENDS = ['resignation', 'agreement', 'time', 'aborted'];

export const allowsTakeBacks = ({ rated, tournament }: FullGame) => !rated && !tournament;

export function canTakeBack({ turns, mine, outcome, opponent, rematch }: FullGame): boolean {
  if (!turns.some(({ side }) => mine.includes(side))) return false;
  return !outcome || (opponent !== 'friend' && !rematch && !DECLARED_ENDS.includes(outcome.reason));
}

export const isCutOff = ({ connection }: LiveGame) => ['offline', 'lost'].includes(connection.value);
