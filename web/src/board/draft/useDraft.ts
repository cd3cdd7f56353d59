import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { ApiError } from '../../api/http';
import { fetchPosition, queryKey } from '../../api/positions';
import type { PositionQuery, PositionReply } from '../../api/types';
import type { Mark } from '../../api/view';
import { TurnDraft, type DraftPorts } from './draft';
import { marksOfRefusal } from '../marks';

type Handlers = Pick<DraftPorts, 'onTurn'> & Partial<Pick<DraftPorts, 'needsConfirming' | 'onRefusal'>>;

export interface Draft {
  /** The actions of the turn so far. */
  actions: string[];
  /** The position after them, to be shown in place of the turn's start. */
  state: PositionReply | undefined;
  /** `open` takes actions, `confirming` waits for `send`, and `sending` for `onTurn`. */
  stage: 'open' | 'confirming' | 'sending';
  refusal: ApiError | null;
  /** The cells of that refusal. */
  marks: Mark[];
  /** For a board's `onAction`; absent once the turn is finished. */
  play: ((action: string) => void) | undefined;
  undo: () => void;
  send: () => void;
}

/** Drafts the next turn from the position that `base` names, and starts afresh whenever that changes. */
export function useDraft(base: PositionQuery, handlers: Handlers): Draft {
  const [, rerender] = useState(0);
  const latest = useRef(handlers);
  latest.current = handlers;
  const draft = useMemo(
    () =>
      new TurnDraft(base, {
        ask: fetchPosition,
        onTurn: (turn) => latest.current.onTurn(turn),
        needsConfirming: (turn) => latest.current.needsConfirming?.(turn) ?? false,
        onRefusal: (refusal, action) => latest.current.onRefusal?.(refusal, action),
        onChange: () => rerender((count) => count + 1),
      }),
    [queryKey(base)],
  );
  useLayoutEffect(() => () => draft.abandon(), [draft]);
  const { turn, finished, refusal } = draft;
  const finishedStage = draft.phase === 'sending' ? 'sending' : 'confirming';
  return {
    actions: turn?.actions ?? [],
    state: turn?.after,
    stage: finished ? finishedStage : 'open',
    refusal,
    marks: marksOfRefusal(refusal),
    play: finished ? undefined : (action) => void draft.play(action),
    undo: () => draft.undo(),
    send: () => void draft.send(),
  };
}
