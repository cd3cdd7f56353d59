import { useState } from 'preact/hooks';
import { judgeTry } from '../../analysis/review/mistakes';
import { fetchPosition } from '../../api/positions';
import { useTask } from '../../api/useTask';
import { useDraft } from '../../board/draft/useDraft';
import { playSound } from '../../board/sound';
import { glance } from '../../lessons/pause';
import { useLeaving } from '../../lessons/useLeaving';
import type { LabelledTurn, PositionReply } from '../../wire';
import { markMended } from './mended';
import type { OwnMistake } from './ownMistakes';

/** The board after some turns from the position before a mistake. */
export const boardAfter = ({ line }: OwnMistake, turns: string[]) =>
  fetchPosition({ ...line, actions: [...line.actions, ...turns] });

interface State {
  stage: 'solving' | 'solved' | 'shown';
  /** The board after each turn of the solver's line, or of the review's. */
  boards: PositionReply[];
  missed: boolean;
  hint?: string | null;
  /** Present after a wrong try, with the engine's reply to it. */
  refuted?: { reply: LabelledTurn | null };
}

/** One go at finding a better turn than a mistake. */
export function useMending(game: string, mistake: OwnMistake) {
  const [state, setState] = useState<State>({ stage: 'solving', boards: [], missed: false });
  const change = (some: Partial<State>) => setState((now) => ({ ...now, refuted: undefined, ...some }));
  const signal = useLeaving();
  const helping = useTask();
  const better = mistake.better.map(({ turn }) => turn);
  const boardsAlong = (turns: string[]) =>
    Promise.all(turns.map((_, index) => boardAfter(mistake, turns.slice(0, index + 1))));

  const draft = useDraft(mistake.line, {
    async onTurn({ actions }) {
      const turn = actions.join(',');
      const seen = glance();
      change({});
      const { good, reply } = await judgeTry(mistake, turn, signal);
      if (!good) {
        change({ missed: true, refuted: { reply } });
        return seen;
      }
      if (!state.missed) markMended(game, mistake.id);
      change({ stage: 'solved', boards: await boardsAlong(turn === better[0] ? better : [turn]) });
      return playSound('end');
    },
    onRefusal: () => change({}),
  });

  const help = (work: () => Promise<Partial<State>>) => () => {
    draft.clear();
    helping.run(async () => change({ ...(await work()), missed: true }));
  };

  return {
    ...state,
    draft,
    busy: helping.busy || draft.stage === 'sending',
    failure: helping.error,
    showHint: help(async () => {
      const [move] = (await boardAfter(mistake, better.slice(0, 1))).view.lastTurn;
      return { hint: move?.from ?? move?.to };
    }),
    showSolution: help(async () => ({ stage: 'shown', boards: await boardsAlong(better) })),
  };
}
