import type { Side } from '../../../wire';
import type { Cell, PositionState } from '../../view';
import { movesBetween, NOTHING, type Reply, type Selector } from './selection';

/** Two presses, or a drag, made on the opponent's turn. They are made again, unseen, when the player's turn comes. */
export interface Premove {
  from: Cell;
  to: Cell;
  gesture: 'press' | 'drop';
}

/** The position as a side sees it while it waits: its pieces can be picked up, and no move is known to be legal. */
export const asIfToAct = <B>(state: PositionState<B>, side: Side): PositionState<B> => ({
  ...state,
  toAct: side,
  view: { ...state.view, moves: [] },
});

/** What a premove comes to now. One that is not legal is dropped, since the player never saw this position. */
export function resolvePremove({ from, to, gesture }: Premove, selector: Selector, { view }: PositionState): Reply {
  const reply = selector[gesture](from, to);
  const isLegal = reply.asking
    ? movesBetween(view.moves, from, to).length > 0
    : view.moves.some(({ action }) => action === reply.action);
  return isLegal ? reply : NOTHING;
}
