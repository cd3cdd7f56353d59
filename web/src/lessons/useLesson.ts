import { useState } from 'preact/hooks';
import { toApiError, type ApiError } from '../api/http';
import { fetchPosition } from '../api/positions';
import type { PositionReply } from '../api/types';
import { useTask } from '../api/useTask';
import type { Mark } from '../api/view';
import { marksOfMoves, marksOfRefusal } from '../board/marks';
import { playSound } from '../board/sound';
import { useDraft } from '../board/draft/useDraft';
import { fetchLesson, finishLesson, judgeStep, type Lesson, type Step } from './api';
import { glance } from './pause';

/** A lesson with the board of each step at hand, so that going on never waits. */
export interface ReadyLesson extends Lesson {
  game: string;
  id: string;
  steps: (Step & { board: PositionReply })[];
}

export async function loadLesson(game: string, id: string): Promise<ReadyLesson> {
  const { title, steps } = await fetchLesson(game, id);
  const ready = steps.map(async (step) => ({ ...step, board: await fetchPosition(step.start) }));
  return { game, id, title, steps: await Promise.all(ready) };
}

/** How a step was passed: by a turn, or by running into the rule that it teaches. */
interface Passed {
  after?: PositionReply;
  refusal?: ApiError;
}

interface Place {
  index: number;
  passed?: Passed;
  nudged?: boolean;
  arrows?: boolean;
}

/** Takes a learner through the steps of one lesson. */
export function useLesson({ game, id, steps }: ReadyLesson) {
  const [{ index, passed, nudged, arrows }, setPlace] = useState<Place>({ index: 0 });
  const change = (some: Partial<Place>) => setPlace((place) => ({ ...place, ...some }));
  const step = steps[index];
  if (!step) throw new RangeError(`the lesson ${id} has no step ${index}`);
  const isLast = index === steps.length - 1;
  const saving = useTask();
  const showing = useTask();
  const save = () => saving.run(() => finishLesson(game, id));

  function pass(how: Passed) {
    setPlace({ index, passed: how });
    playSound(isLast ? 'end' : 'yourTurn');
    if (isLast) save();
  }

  const draft = useDraft(step.start, {
    async onTurn({ actions, after }) {
      change({ nudged: false });
      const { right } = await judgeStep(game, id, { step: index, turn: actions.join(',') });
      if (right) {
        pass({ after });
        return;
      }
      change({ nudged: true });
      await glance();
    },
    onRefusal: (refusal) => (refusal.code === step.refused ? pass({ refusal }) : change({ nudged: false })),
  });

  const rewind = () => {
    draft.undo();
    draft.actions.forEach(() => draft.undo());
  };

  const playSolution = async () => {
    try {
      pass({ after: await fetchPosition({ ...step.start, actions: [...step.start.actions, ...step.solution] }) });
    } catch (error) {
      const refusal = toApiError(error);
      if (refusal.code !== step.refused) throw refusal;
      pass({ refusal });
    }
  };

  const solutionMarks = marksOfMoves(step.solutionMoves, 'best');
  const playsNext = arrows === true || solutionMarks.length === 0;
  const guides = arrows ? solutionMarks : step.focus.map((cell): Mark => ({ kind: 'focus', cell }));
  return {
    step,
    index,
    draft,
    passed,
    finished: isLast && passed !== undefined,
    nudged,
    state: passed?.after ?? draft.state ?? step.board,
    marks: passed ? marksOfRefusal(passed.refusal ?? null) : [...guides, ...draft.marks],
    /** Whether the solution is drawn already, so that `show` will play it. */
    arrows,
    show: () => {
      rewind();
      if (playsNext) showing.run(playSolution);
      else change({ arrows: true, nudged: false });
    },
    next: () => {
      rewind();
      setPlace({ index: index + 1 });
    },
    failure: saving.error ?? showing.error,
    retry: saving.error ? save : undefined,
  };
}
