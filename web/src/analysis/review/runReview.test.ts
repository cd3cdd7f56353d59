import { expect, it } from 'vitest';
import type { StudyStep } from '../../wire';
import { fromStudy } from '../tree/document';
import { branch, step } from '../tree/testing';
import { change, lineAfter, remove, ROOT } from '../tree/tree';
import { Workbench } from '../tree/workbench';
import { runReview, type ReviewSearches } from './runReview';

const verdict = { note: '', severity: null, cause: null, better: null };

/** Runs a review whose searches note what they were asked, and gives the comments and the positions searched. */
async function review(steps: StudyStep[], lanes: number, meanwhile?: (bench: Workbench) => void) {
  const study = fromStudy({ ruleset: 'x', position: null, tags: [], outcome: null, line: branch(...steps) });
  const bench = new Workbench(study, () => undefined);
  const searched: string[] = [];
  let interruption = meanwhile;
  const searches: ReviewSearches = {
    evaluate({ line, last }) {
      const score = `${line.actions?.join('')}${last ? '.' : ''}`;
      searched.push(score);
      return Promise.resolve({ score, turns: [] });
    },
    judge({ step: judged, best, reply }) {
      interruption?.(bench);
      interruption = undefined;
      return Promise.resolve({ ...judged, verdict, comment: `${best.score}>${reply.score}${judged.comment}` });
    },
  };
  await runReview(bench, searches, lanes, () => undefined);
  return { comments: lineAfter(bench.study.tree, ROOT).map(({ comment }) => comment), searched: searched.sort() };
}

it.each([1, 2, 8])('searches each position once, with %i lanes', async (lanes) => {
  expect(await review([step('a'), step('b'), step('c')], lanes)).toEqual({
    comments: ['>a', 'a>ab', 'ab>abc.'],
    searched: ['', 'a', 'ab', 'abc.'],
  });
});

it('finishes a partial review, and repeats a whole one', async () => {
  const done = (turn: string) => ({ ...step(turn), verdict });
  expect((await review([done('a'), done('b'), step('c')], 2)).comments).toEqual(['', '', 'ab>abc.']);
  expect((await review([done('a'), done('b')], 2)).comments).toEqual(['>a', 'a>ab.']);
});

it('keeps what a person writes or deletes while a turn is being judged', async () => {
  const { comments } = await review([step('a'), step('b')], 1, (bench) =>
    bench.edit((tree) => remove(change(tree, 1, { comment: ' mine' }), 2)),
  );
  expect(comments).toEqual(['>a mine']);
});
