import type { Move, Side } from '../../wire';
import type { Cell, PositionState } from '../view';

export const move = (action: string, from: Cell | null, to: Cell | null, via = ''): Move => ({ action, from, to, via });

export const stateOf = <B>(board: B, toAct: Side, moves: Move[] = []): PositionState<B> => ({
  ruleset: '',
  toAct,
  legal: moves.map(({ action }) => action),
  outcome: null,
  view: { position: '', turnStart: true, board, moves, lastTurn: [], lastLabel: null },
});
