import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BoardProps } from '../../game';
import { followsFrom, type Replayer } from '../drawing/playback';
import type { Premove } from './premove';

/** Holds a premove until the player may act. A take-back, the end of the game or a look at an earlier move drops it. */
export function usePremove<B>(props: BoardProps<B>, replayer: Replayer<B>, onDue: (premove: Premove) => void) {
  const { state, premoveFor, onAction } = props;
  const [premove, setPremove] = useState<Premove | null>(null);
  const shown = useRef(state.view.board);
  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = state.view.board;
    if (!premove) return;
    if (!premoveFor || state.outcome || !followsFrom(replayer, before, state.view)) {
      setPremove(null);
    } else if (onAction && state.toAct === premoveFor) {
      setPremove(null);
      onDue(premove);
    }
  });
  return [premove, setPremove] as const;
}
