import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Move } from '../../../wire';
import type { BoardProps } from '../../game';
import type { Cell, Mark, PositionState } from '../../view';
import { prefersStillness, type Replayer } from '../drawing/playback';
import { asIfToAct, type Premove, resolvePremove } from './premove';
import { NOTHING, type Reply, type Selector } from './selection';
import { usePointer } from './usePointer';
import { usePremove } from './usePremove';

/** How long a dropped piece rests on its target for the next state, before it goes back. */
const DROP_WAIT_MS = 1500;

export interface Drop {
  action: string;
  from: Cell;
  to: Cell;
}

const NO_MOVES: Move[] = [];

/** The latest reply, which lasts as long as the position does. A piece picked up while waiting stays picked up. */
function useSelection(position: string, waiting: boolean, selector: Selector) {
  const [last, setLast] = useState({ position, waiting, reply: NOTHING });
  const { selected } = last.reply;
  const staysPicked = last.waiting && selected !== null && selector.canDrag(selected);
  const current = last.position === position || staysPicked ? last.reply : NOTHING;
  const select = (reply: Reply) => setLast({ position, waiting, reply });
  // Without this, coming back to a position would bring its old selection back too.
  useEffect(() => {
    if (last.position !== position && selected !== null) {
      setLast((now) => (now === last ? { position, waiting, reply: current } : now));
    }
  }, [position]);
  return [current, select] as const;
}

/** A board's selection and premove, driven by pointer and keyboard. */
export function useBoardInput<B>(
  props: BoardProps<B>,
  selectorFor: (state: PositionState<B>, active: boolean) => Selector,
  replayer: Replayer<B>,
) {
  const { state, onAction, premoveFor, marks = [] } = props;
  const active = onAction !== undefined && state.toAct !== null;
  const waiting = !active && premoveFor !== undefined && state.toAct !== null && state.toAct !== premoveFor;
  const moves = active ? state.view.moves : NO_MOVES;
  const selector = waiting ? selectorFor(asIfToAct(state, premoveFor), true) : selectorFor(state, active);
  const position = useMemo(() => JSON.stringify([active, state.toAct, state.view.board]), [active, state]);
  const [{ selected, asking }, select] = useSelection(position, waiting, selector);
  const [premove, setPremove] = usePremove(props, replayer, (due) => reply(resolvePremove(due, selector, state)));
  const [drop, setDrop] = useState<(Drop & { position: string }) | null>(null);
  const [tapped, setTapped] = useState<Move>();
  const [cursor, setCursor] = useState<Cell | null>(null);

  useEffect(() => {
    if (!drop) return undefined;
    const timer = setTimeout(() => setDrop(null), drop.position === position ? DROP_WAIT_MS : 0);
    return () => clearTimeout(timer);
  }, [drop, position]);

  /** `gesture` is what led to the reply, and is kept as a premove if it is too early to act. */
  function reply(next: Reply, gesture?: Premove) {
    select(next);
    const acts = next.action !== undefined;
    setPremove(acts && waiting && gesture && selector.canDrag(gesture.from) ? gesture : null);
    if (next.action === undefined || !active) return;
    const move = gesture?.gesture === 'press' && moves.find(({ action }) => action === next.action);
    if (move && !prefersStillness()) {
      // The whole page changes with the position, so the piece is given a frame in which to set off first.
      setTapped({ ...move });
      requestAnimationFrame(() => setTimeout(() => onAction(move.action)));
    } else onAction(next.action);
  }

  function press(cell: Cell | null) {
    if (!cell) reply(NOTHING);
    else reply(selector.press(selected, cell), { from: selected ?? cell, to: cell, gesture: 'press' });
  }

  const { handlers, drag, hover } = usePointer({
    onPress: press,
    canDrag: (cell) => selector.canDrag(cell),
    onLift: (cell) => reply({ selected: cell }),
    onDrop(from, to) {
      if (to === from) return;
      if (!to) {
        reply(NOTHING);
        return;
      }
      const next = selector.drop(from, to);
      const move = moves.find(({ action }) => action === next.action);
      if (move) setDrop({ action: move.action, from, to, position });
      reply(next, { from, to, gesture: 'drop' });
    },
  });

  // The mouse selects without taking the focus, so the key may be pressed anywhere.
  useEffect(() => {
    const cancel = ({ key }: KeyboardEvent) => key === 'Escape' && reply(NOTHING);
    addEventListener('keydown', cancel);
    return () => removeEventListener('keydown', cancel);
  }, [position]);

  const resting: Drop | null = drop?.position === position ? drop : null;
  const premoveMarks: Mark[] = premove ? [{ kind: 'focus', cell: premove.from, to: premove.to }] : [];
  return {
    active,
    /** The side whose pieces the viewer can pick up, to move now or as a premove. */
    picksFor: waiting ? premoveFor : active ? state.toAct : null,
    /** The legal moves, or none when the viewer may not act. */
    moves,
    selected,
    asking,
    premove,
    /** The page's marks, and the premove's arrow. */
    marks: [...marks, ...premoveMarks],
    drag,
    resting,
    /** The cell whose piece is in the player's hand, or has just left it. */
    lifted: drag?.from ?? resting?.from ?? null,
    dropped: drop?.action,
    tapped,
    /** The cell under the mouse or the keyboard's cursor. */
    hover: hover ?? cursor,
    canDrag: (cell: Cell) => selector.canDrag(cell),
    reply,
    press,
    setCursor,
    handlers,
  };
}

export type BoardInput = ReturnType<typeof useBoardInput>;
