import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Cell, Move } from '../../../api/view';
import type { BoardProps } from '../../game';
import { NOTHING, type Reply, type Selector } from './selection';
import { usePointer } from './usePointer';

/** How long a dropped piece rests on its target for the next state, before it goes back. */
const DROP_WAIT_MS = 1500;

export interface Drop {
  action: string;
  from: Cell;
  to: Cell;
}

const NO_MOVES: Move[] = [];

/** A board's selection, driven by pointer and keyboard. It lasts as long as the position does. */
export function useBoardInput<B>({ state, onAction }: BoardProps<B>, selectorFor: (active: boolean) => Selector) {
  const active = onAction !== undefined && state.toAct !== null;
  const moves = active ? state.view.moves : NO_MOVES;
  const selector = selectorFor(active);
  const position = useMemo(() => JSON.stringify([active, state.toAct, state.view.board]), [active, state]);
  const [last, setLast] = useState({ position, reply: NOTHING });
  const [drop, setDrop] = useState<(Drop & { position: string }) | null>(null);
  const [cursor, setCursor] = useState<Cell | null>(null);
  const { selected, choices } = last.position === position ? last.reply : NOTHING;

  useEffect(() => setLast((last) => (last.position === position ? last : { position, reply: NOTHING })), [position]);
  useEffect(() => {
    const timer = setTimeout(() => setDrop(null), drop?.position === position ? DROP_WAIT_MS : 0);
    return () => clearTimeout(timer);
  }, [drop, position]);

  function reply(next: Reply) {
    setLast({ position, reply: next });
    if (next.action !== undefined && active) onAction(next.action);
  }

  const press = (cell: Cell | null) => reply(cell ? selector.press(selected, cell) : NOTHING);

  const { handlers, drag, hover } = usePointer({
    onPress: press,
    canDrag: (cell) => selector.canDrag(cell),
    onLift: (cell) => reply({ selected: cell }),
    onDrop(from, to) {
      if (to === from) return;
      const next = to ? selector.drop(from, to) : NOTHING;
      const move = moves.find(({ action }) => action === next.action);
      if (move && to) setDrop({ action: move.action, from, to, position });
      reply(next);
    },
  });

  // The mouse selects without taking the focus, so the key may be pressed anywhere.
  useEffect(() => {
    const cancel = ({ key }: KeyboardEvent) => key === 'Escape' && setLast({ position, reply: NOTHING });
    addEventListener('keydown', cancel);
    return () => removeEventListener('keydown', cancel);
  }, [position]);

  const resting: Drop | null = drop?.position === position ? drop : null;
  return {
    active,
    /** The legal moves, or none when the viewer may not act. */
    moves,
    selected,
    choices,
    drag,
    resting,
    /** The cell whose piece is in the player's hand, or has just left it. */
    lifted: drag?.from ?? resting?.from ?? null,
    /** An action that the player carried out by hand, and that needs no animation. */
    dropped: drop?.action,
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
