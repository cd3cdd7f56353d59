import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { fetchPosition, queryKey, type LineQuery } from '../../api/positions';
import type { Mark } from '../../games/view';
import type { PositionReply } from '../../wire';
import type { Refusal } from '../../wire/refusal';
import { marksOfRefusal } from '../marks';
import { TurnDraft, type DraftPorts } from './draft';
import { keptTurn } from './keptTurn';

interface Options extends Pick<DraftPorts, 'onTurn'>, Partial<Pick<DraftPorts, 'needsConfirming' | 'onRefusal'>> {
  /** A name such as `game/ID`, under which a turn that is not yet sent outlasts a reload. */
  keepAs?: string;
  /** In a game, a turn kept from another position has been played since, and must not return with a take-back. */
  forgetsOtherPositions?: boolean;
}

export interface Draft {
  /** The actions of the turn so far. */
  actions: string[];
  /** The position after them, to be shown in place of the turn's start. Until it is confirmed it has no outcome. */
  state: PositionReply | undefined;
  /** `open` takes actions, `confirming` waits for `send`, and `sending` for `onTurn`. */
  stage: 'open' | 'confirming' | 'sending';
  /** Whether the turn would draw the game by repetition. */
  repeats: boolean;
  refusal: Refusal | null;
  /** The cells of that refusal. */
  marks: Mark[];
  /** For a board's `onAction`; absent once the turn is finished. */
  play: ((action: string) => void) | undefined;
  undo: () => void;
  clear: () => void;
  /** Forgets the refusal. */
  dismiss: () => void;
  send: () => void;
}

/** Drafts the next turn from the position that `base` names, and starts afresh whenever that changes. */
export function useDraft(base: LineQuery, options: Options): Draft {
  const latest = useRef(options);
  latest.current = options;
  const { keepAs } = options;
  const key = queryKey(base);
  const { draft, kept } = useMemo(() => {
    const kept = keepAs === undefined ? undefined : keptTurn(keepAs, key);
    const draft = new TurnDraft(base, {
      ask: fetchPosition,
      onTurn: (turn) => latest.current.onTurn(turn),
      needsConfirming: (turn) => latest.current.needsConfirming?.(turn) ?? false,
      onRefusal: (refusal, action) => latest.current.onRefusal?.(refusal, action),
      keep: (actions) => kept?.write(actions),
    });
    return { draft, kept };
  }, [key, keepAs]);
  useLayoutEffect(() => {
    if (options.forgetsOtherPositions) kept?.forgetIfElsewhere();
    void draft.restore(kept?.read() ?? []);
    return () => draft.abandon();
  }, [draft]);
  // The first question starts the Worker and is slow, so it is asked before the player has touched anything.
  useEffect(() => void fetchPosition(base).catch(() => undefined), []);

  const { turn, finished, refusal } = draft;
  const stage = !finished ? 'open' : draft.sending ? 'sending' : 'confirming';
  const state = useMemo(
    () => (turn && stage === 'confirming' ? { ...turn.after, toAct: null, outcome: null } : turn?.after),
    [turn, stage],
  );
  return {
    actions: turn?.actions ?? [],
    state,
    stage,
    repeats: turn?.after.outcome?.reason === 'repetition',
    refusal,
    marks: marksOfRefusal(refusal),
    play: finished ? undefined : (action) => void draft.play(action),
    undo: () => draft.undo(),
    clear: () => draft.clear(),
    dismiss: () => draft.dismissRefusal(),
    send: () => void draft.send(),
  };
}
