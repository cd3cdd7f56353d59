import { expect, test } from 'vitest';
import { fromStudy } from '../tree/document';
import { branch, step } from '../tree/testing';
import { nodeAt } from '../tree/tree';
import { nodeIn, placeOf } from './place';

const line = branch(
  step('a'),
  step('b', branch(step('c')), branch(step('d'), step('e', branch(step('f'))))),
  step('g'),
);
const { tree } = fromStudy({ ruleset: 'hive', position: null, tags: [], outcome: null, line });

test('every place comes back from its address', () => {
  for (const { id } of Object.values(tree.nodes)) expect(nodeIn(tree, placeOf(tree, id))).toBe(id);
});

test.each([
  [{}, ''],
  [{ at: 'x', via: '?' }, ''],
  [{ at: '1e99' }, 'g'],
  [{ at: '3', via: '2.7' }, 'a'],
  [{ at: '3', via: '2.2-3.1' }, 'f'],
])('%j leads to "%s"', (query, turn) => expect(nodeAt(tree, nodeIn(tree, query)).turn).toBe(turn));
