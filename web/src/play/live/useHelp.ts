import { useEffect, useState } from 'preact/hooks';
import { useLoaded } from '../../api/useLoaded';
import { useTask, type Task } from '../../api/useTask';
import type { Draft } from '../../board/draft/useDraft';
import { marksOfMoves } from '../../board/marks';
import { gameOf } from '../../games';
import { showAids } from '../../settings/preferences';
import type { FullGame } from '../../store/games/gameStore';
import type { Hint } from '../../wire';
import { ask, think } from '../../workers';
import { getsHelp, isMyTurn, queryAfter } from './seat';

export interface Help {
  marks: Draft['marks'];
  /** The hinted turn as a move list spells it, until the player begins to act on it. */
  hintLabel: string | undefined;
  hinting: Task;
  /** Absent when there is nothing to hint at. */
  askHint: (() => void) | undefined;
}

/** A hint stays on the board for as long as the draft follows it. */
function restOf(hint: Hint, draftThen: string[], draftNow: string[]) {
  const line = [...draftThen, ...hint.moves.map(({ action }) => action)];
  const followed = draftNow.length >= draftThen.length && draftNow.every((action, index) => action === line[index]);
  return followed ? hint.moves.slice(draftNow.length - draftThen.length) : [];
}

/** The hint, and the optional display of threats. Both are worked out on this device. */
export function useHelp(page: FullGame, draft: Draft): Help {
  const { version } = page;
  const available = getsHelp(page) && isMyTurn(page) && draft.stage === 'open';
  const query = { ...queryAfter(page), actions: [...page.actions, ...draft.actions] };
  const wantsAids = showAids.get() && available;
  const aids = useLoaded(wantsAids ? `${version} ${draft.actions.join()}` : null, () => ask('aids', query));
  const hinting = useTask();
  const [given, setGiven] = useState<{ hint: Hint; version: number; draft: string[] }>();
  useEffect(hinting.dismiss, [version]);

  async function findHint() {
    const hint = await think('hint', query, { game: gameOf(page.ruleset).id });
    setGiven({ hint, version, draft: draft.actions });
  }

  const rest = available && given?.version === version ? restOf(given.hint, given.draft, draft.actions) : [];
  return {
    marks: [...(aids.data?.marks ?? []), ...marksOfMoves(rest, 'best')],
    hintLabel: rest.length === given?.hint.moves.length ? given.hint.label : undefined,
    hinting,
    askHint: available ? () => hinting.run(findHint) : undefined,
  };
}
