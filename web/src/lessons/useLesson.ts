import { useState } from 'preact/hooks';
import { fetchPosition } from '../api/positions';
import { useTask } from '../api/useTask';
import { useDraft } from '../board/draft/useDraft';
import { marksOfMoves, marksOfRefusal } from '../board/marks';
import { playSound } from '../board/sound';
import type { Mark } from '../games/view';
import { store } from '../store';
import { savedDraft } from '../store/drafts';
import { progressOf } from '../store/progress/progress';
import type { PositionReply } from '../wire';
import { toRefusal, type Refusal } from '../wire/refusal';
import { think } from '../workers';
import type { ReadyLesson } from './course';
import { glance } from './pause';
import { useLeaving } from './useLeaving';

/** How a step was passed: by a turn, or by running into the rule that it teaches. */
interface Passed {
  after?: PositionReply;
  refusal?: Refusal;
}

interface Place {
  index: number;
  passed?: Passed;
  nudged?: boolean;
  arrows?: boolean;
}

/** Takes a learner through the steps of one lesson, from the step at which they left it. */
export function useLesson({ game, lesson, steps }: ReadyLesson) {
  const { id } = lesson;
  const reached = savedDraft<number>(`lesson.${game}.${id}`, (stored) => typeof stored === 'number' && stored in steps);
  const [{ index, passed, nudged, arrows }, setPlace] = useState<Place>(() => ({ index: reached.read() ?? 0 }));
  const change = (some: Partial<Place>) => setPlace((place) => ({ ...place, ...some }));
  const step = steps[index];
  if (!step) throw new RangeError(`the lesson ${id} has no step ${index}`);
  const isLast = index === steps.length - 1;
  const saving = useTask();
  const showing = useTask();
  const signal = useLeaving();
  const save = () =>
    saving.run(async () => {
      await store.progress.add(game, progressOf([id]));
      reached.clear();
    });

  function pass(how: Passed) {
    setPlace({ index, passed: how });
    playSound(isLast ? 'end' : 'yourTurn');
    if (isLast) save();
    else reached.write(index + 1);
  }

  const draft = useDraft(step.start, {
    keepAs: `lesson/${game}/${id}`,
    async onTurn({ actions, after }) {
      change({ nudged: false });
      const { right } = await think('judgeLessonTurn', { lesson, index, turn: actions.join(',') }, { signal });
      if (right) {
        pass({ after });
        return;
      }
      change({ nudged: true });
      await glance();
    },
    onRefusal: (refusal) => (refusal.code === step.goal?.refused ? pass({ refusal }) : change({ nudged: false })),
  });

  const playSolution = async () => {
    try {
      pass({ after: await fetchPosition({ ...step.start, actions: [...step.start.actions, step.solution] }) });
    } catch (error) {
      const refusal = toRefusal(error);
      if (refusal.code !== step.goal?.refused) throw refusal;
      pass({ refusal });
    }
  };

  const solutionMarks = marksOfMoves(step.solutionMoves, 'best');
  const playsNext = arrows === true || solutionMarks.length === 0;
  const guides = arrows ? solutionMarks : (step.focus ?? []).map((cell): Mark => ({ kind: 'focus', cell }));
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
      draft.clear();
      if (playsNext) showing.run(playSolution);
      else change({ arrows: true, nudged: false });
    },
    next: () => {
      draft.clear();
      setPlace({ index: index + 1 });
    },
    restart: () => {
      draft.clear();
      reached.clear();
      setPlace({ index: 0 });
    },
    failure: saving.error ?? showing.error,
    retry: saving.error ? save : undefined,
  };
}
