import type { GamePage, OfferKind, PositionQuery } from '../../api/types';
import type { LiveGame } from '../../store/games/gameStore';

/** The position of a game after some of its turns, or after all. */
export function queryAfter({ ruleset, start, actions, turns }: GamePage, count = turns.length): PositionQuery {
  const played = turns.slice(0, count).reduce((sum, turn) => sum + turn.actions, 0);
  return { ruleset, position: start ?? undefined, actions: actions.slice(0, played) };
}

export const isPlayer = ({ mine }: GamePage) => mine.length > 0;

export function isMyTurn({ status, toAct, mine }: GamePage): boolean {
  return status === 'playing' && toAct !== null && mine.includes(toAct);
}

/** The kind of offer that awaits my answer. */
export function offerToMe(page: GamePage): OfferKind | undefined {
  return page.offer && isPlayer(page) && !page.mine.includes(page.offer.by) ? page.offer.kind : undefined;
}

/** Hints and aids are for any game but one against a friend. */
export function getsHelp(page: GamePage): boolean {
  return page.opponent !== 'friend' && page.status === 'playing' && isPlayer(page);
}

const DECLARED_ENDS = ['resignation', 'agreement', 'time', 'aborted'];

export function canTakeBack({ turns, mine, outcome, opponent, rematch }: GamePage): boolean {
  if (!turns.some(({ side }) => mine.includes(side))) return false;
  return !outcome || (opponent !== 'friend' && !rematch && !DECLARED_ENDS.includes(outcome.reason));
}

export const isCutOff = ({ connection }: LiveGame) => ['offline', 'lost'].includes(connection.value);
