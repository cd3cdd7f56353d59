import type { HiveBoard } from '../../../wire';
import { act, movesBetween, NOTHING, type Reply, type Selector } from '../../common/input/selection';
import type { Cell, PositionState } from '../../view';
import { neighbours, referenceTo } from '../position/hex';
import { canClimb, pieceAt, pieceInHand, sideOf } from '../position/pieces';

/** Any piece can be selected, by a spectator too, to read its name or to look into its stack. */
export function selectorFor({ toAct, view: { board, moves } }: PositionState<HiveBoard>, active: boolean): Selector {
  const at = (cell: Cell) => pieceAt(board.stacks, cell);

  const canMove = (cell: Cell) => moves.some(({ from }) => from === cell);

  function isOwn(cell: Cell): boolean {
    const piece = at(cell);
    return piece !== undefined && sideOf(piece) === toAct;
  }

  function drop(from: Cell, to: Cell): Reply {
    if (!active || pieceInHand(to)) return NOTHING;
    const [legal] = movesBetween(moves, from, to);
    if (legal) return act(legal.action);
    const reference = referenceTo(to, at);
    return act(reference ? `${at(from)} ${reference}` : `${at(from)}`);
  }

  /** A press on a piece selects it, unless it can be meant as a climb. */
  function isClimb(from: Cell, to: Cell): boolean {
    if (!active || !isOwn(from) || !canClimb(at(from) ?? '') || !neighbours(from).includes(to)) return false;
    return movesBetween(moves, from, to).length > 0 || (!isOwn(to) && !canMove(to));
  }

  function press(selected: Cell | null, cell: Cell): Reply {
    if (cell === selected) return NOTHING;
    if (!at(cell)) return selected ? drop(selected, cell) : NOTHING;
    if (!selected || !isClimb(selected, cell)) return { selected: cell };
    // The piece below could be thrown or moved itself, so the press may as well have been meant to pick it.
    const isAmbiguous = canMove(cell) && movesBetween(moves, selected, cell).length > 0;
    return isAmbiguous ? { selected, asking: cell } : drop(selected, cell);
  }

  return { canDrag: (cell) => active && (isOwn(cell) || canMove(cell)), press, drop };
}
