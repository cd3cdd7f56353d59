import { expect, test } from 'vitest';
import type { StudyStep } from '../../wire';
import { fromStudy } from '../tree/document';
import { branch, step } from '../tree/testing';
import { nodeAt } from '../tree/tree';
import { diagramsOf, MOST_DIAGRAMS } from './diagrams';

const turns = (count: number) => Array.from({ length: count }, (_, index) => step(String(index + 1)));

function pictured(steps: StudyStep[], everyMoves: number, position: string | null = null) {
  const study = fromStudy({ ruleset: 'hive', position, tags: [], outcome: null, line: branch(...steps) });
  const { ids, complete } = diagramsOf(study, everyMoves);
  return { complete, turns: ids.map((id) => nodeAt(study.tree, id).turn).sort((a, b) => Number(a) - Number(b)) };
}

test('a mistake, a drawing, a set-up start and the end get diagrams, and so does a long stretch without one', () => {
  const steps = turns(25);
  steps[2] = { ...step('3', branch({ ...step('3.5'), comment: '[%csl GwQ]' })), nags: [4] };
  expect(pictured(steps, Infinity).turns).toEqual(['3', '3.5', '25']);
  expect(pictured(steps, 5, 'set up').turns).toEqual(['', '3', '3.5', '13', '23', '25']);
});

test('a very long game gets a limited number, the last among them', () => {
  const { complete, turns: shown } = pictured(turns(2001), 5);
  expect([complete, shown.length, shown.at(-1)]).toEqual([false, MOST_DIAGRAMS, '2001']);
});
