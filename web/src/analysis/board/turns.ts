import type { Draft } from '../../board/draft/useDraft';
import type { PositionState } from '../../games/view';
import type { LabelledTurn, Side } from '../../wire';

/** The actions that led to a position, as a turn. The position's label may also spell earlier actions of that turn. */
export function turnOf(actions: string[], after: PositionState, side: Side): LabelledTurn {
  const label = (after.view.lastLabel ?? '').split(',').slice(-actions.length).join(',');
  return { turn: actions.join(','), label, side };
}

/** An engine's line from the middle of a drafted turn, as whole turns. */
export function afterDraft({ actions, state }: Draft, turns: LabelledTurn[]): LabelledTurn[] {
  const [rest, ...later] = turns;
  if (!state || !rest) return turns;
  const begun = turnOf(actions, state, rest.side);
  return [{ ...begun, turn: `${begun.turn},${rest.turn}`, label: `${begun.label},${rest.label}` }, ...later];
}
