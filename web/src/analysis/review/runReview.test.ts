import { expect, it } from 'vitest';
import type { Finding, StudyStep } from '../../wire';
import { fromStudy } from '../tree/document';
import { branch, step, verdict } from '../tree/testing';
import { change, lineAfter, remove, ROOT } from '../tree/tree';
import { Workbench } from '../tree/workbench';
import { runReview, type ReviewSteps } from './runReview';

const line = { score: { type: 'estimate', centipoints: 0 }, turns: [] } satisfies Finding['first']['line'];
const best = { line, agrees: true };
const later = <T>(value: T, ticks: number): Promise<T> =>
  ticks === 0 ? Promise.resolve(value) : Promise.resolve().then(() => later(value, ticks - 1));

interface Options {
  lanes?: number;
  deep?: boolean;
  meanwhile?: (bench: Workbench) => void;
}

/** Runs a review in which each turn takes two searches of uneven length, and each score is one more than the next. */
async function review(turns: StudyStep[], { lanes = 2, deep = false, meanwhile }: Options = {}) {
  const study = fromStudy({ ruleset: 'x', position: null, tags: [], outcome: null, line: branch(...turns) });
  const bench = new Workbench(study, () => undefined);
  const searched: string[] = [];
  let interruption = meanwhile;
  const steps: ReviewSteps = {
    evaluateEnd: () => Promise.resolve({ score: '0' }),
    examineTurn({ turn, known }) {
      searched.push(turn);
      return later({ first: best, closer: known ? best : null, duel: null, trial: null }, (searched.length * 7) % 11);
    },
    planReview({ turns: entries, afterLast }) {
      const wanted = entries.flatMap(({ finding }, place) => (finding?.closer ? [] : [place])).reverse();
      const settled = Array.from({ length: entries.length - 1 - (wanted[0] ?? -1) }, (_, back) => {
        const after = Number(afterLast) + back;
        return { before: String(after + 1), after: String(after), severity: null };
      });
      return later({ settled, wanted }, 3);
    },
    annotateTurn({ step: given, judged }) {
      interruption?.(bench);
      interruption = undefined;
      const old = given as StudyStep;
      return Promise.resolve({ ...old, verdict: verdict({ deep }), comment: judged.after + old.comment });
    },
    markSlides: () => Promise.resolve({ ruleset: 'x', position: null, tags: [], outcome: null, line: branch() }),
  };
  await runReview(bench, steps, { deep, lanes, onProgress: () => undefined });
  return { comments: lineAfter(bench.study.tree, ROOT).map(({ comment }) => comment), searched: searched.sort() };
}

const done = (turn: string, evaluation: string) => ({ ...step(turn), evaluation, verdict: verdict() });

it.each([1, 2, 8])('makes each search once and carries scores back, with %i lanes', async (lanes) => {
  const names = Array.from({ length: 70 }, (_, index) => `t${index}`);
  expect(
    await review(
      names.map((name) => step(name)),
      { lanes },
    ),
  ).toEqual({
    comments: names.map((_, index) => String(69 - index)),
    searched: [...names, ...names].sort(),
  });
});

it('resumes from the score that a stopped review left', async () => {
  const { comments } = await review([step('a'), done('b', '40'), done('c', '39')]);
  expect(comments).toEqual(['41', '40', '']);
});

it('starts from the end if the game has gone on, if the review is whole, or to deepen it', async () => {
  expect((await review([done('a', '9'), step('b')])).comments).toEqual(['1', '0']);
  expect((await review([done('a', '9'), done('b', '9')])).comments).toEqual(['1', '0']);
  expect((await review([step('a'), done('b', '9')], { deep: true })).comments).toEqual(['1', '0']);
});

it('keeps what a person writes or deletes while a turn is being judged', async () => {
  const meanwhile = (bench: Workbench) => bench.edit((tree) => remove(change(tree, 1, { comment: ' mine' }), 2));
  expect((await review([step('a'), step('b')], { lanes: 1, meanwhile })).comments).toEqual(['1 mine']);
});
