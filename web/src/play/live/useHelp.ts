import { useEffect, useState } from 'preact/hooks';
import { fetchAids, fetchHint } from '../../api/games';
import type { GamePage, Hint } from '../../api/types';
import { useLoaded } from '../../api/useLoaded';
import { useTask, type Task } from '../../api/useTask';
import type { Mark } from '../../api/view';
import { marksOfMoves } from '../../board/marks';
import type { Draft } from '../../board/draft/useDraft';
import { showAids } from '../../settings/preferences';
import { getsHelp, isMyTurn } from './seat';

export interface Help {
  marks: Mark[];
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

/** The hint, and the optional display of threats. */
export function useHelp(page: GamePage, draft: Draft): Help {
  const available = getsHelp(page) && isMyTurn(page) && draft.stage === 'open';
  const wantsAids = showAids.get() && available;
  const aids = useLoaded(wantsAids ? `${page.version} ${draft.actions.join()}` : null, () =>
    fetchAids(page.id, draft.actions),
  );
  const hinting = useTask();
  const [given, setGiven] = useState<{ hint: Hint; draft: string[] }>();
  useEffect(hinting.dismiss, [page.version]);

  const rest = available && given?.hint.version === page.version ? restOf(given.hint, given.draft, draft.actions) : [];
  const ask = async () => setGiven({ hint: await fetchHint(page.id, draft.actions), draft: draft.actions });
  return {
    marks: [...(aids.data?.marks ?? []), ...marksOfMoves(rest, 'best')],
    hintLabel: rest.length === given?.hint.moves.length ? given.hint.label : undefined,
    hinting,
    askHint: available ? () => hinting.run(ask) : undefined,
  };
}
