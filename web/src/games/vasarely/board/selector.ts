import type { VasarelyBoard } from '../../../wire';
import { act, movesBetween, NOTHING, type Reply, type Selector } from '../../common/input/selection';
import type { Cell, PositionState } from '../../view';
import { sideOf } from '../position/pieces';

/** Any piece can be selected, by a spectator too, to read its name. */
export function selectorFor({ toAct, view }: PositionState<VasarelyBoard>, active: boolean): Selector {
  function isOwn(cell: Cell): boolean {
    const letter = view.board.pieces[cell];
    return active && letter !== undefined && sideOf(letter) === toAct;
  }

  function drop(from: Cell, to: Cell): Reply {
    const choices = movesBetween(view.moves, from, to);
    return choices.length > 1 ? { selected: from, asking: to } : act(choices[0]?.action ?? from + to);
  }

  function press(selected: Cell | null, cell: Cell): Reply {
    if (cell === selected) return NOTHING;
    if (isOwn(cell)) return { selected: cell };
    if (selected && isOwn(selected)) return drop(selected, cell);
    return view.board.pieces[cell] ? { selected: cell } : NOTHING;
  }

  return { canDrag: isOwn, press, drop };
}
