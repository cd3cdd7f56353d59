// Records on their whole way: through the compiled Java, the page's tree, and back.
import { expect, test } from 'vitest';
import { fetchPosition } from '../api/positions';
import { exportStudy, listRecords, openStudy } from './records';
import { fromStudy, toStudy } from './tree/document';
import { proseOf } from './tree/marks';

test.each([
  '1. e4 e7 (1... e7 $5 { NOTE-A } 2. d4 { NOTE-B }) (1... d7 2. d4) (1... d7 $2 { NOTE-C } 2. c4) 2. Nc3 *',
  '{ start } 1. e4 { mine [%eval 0.2,12] } ({ or } 1. d4 (1. c4 (1. b4)) (1. a3)) ({ a remark }) 1... e7 1-0',
])('the board gives back %s', async (movetext) => {
  const { pgn } = await exportStudy(toStudy(fromStudy(await openStudy(movetext))));
  expect(pgn.slice(pgn.indexOf('\n\n')).trim().replaceAll('\n', ' ')).toBe(movetext);
});

test('a review’s note is told from what a person wrote', async () => {
  const note = '[%why ignores-threat e5 d4] This leaves a threat unanswered. [%better d2d4] [%review -1.50 mistake]';
  const { line } = await openStudy(`1. e4 { ${note} [%eval 0.2] mine } *`);
  const cause = { kind: 'ignores-threat', cells: ['e5', 'd4'] };
  expect(line.steps).toMatchObject([{ evaluation: '-1.50', verdict: { severity: 'mistake', better: 'd2d4', cause } }]);
  expect(line.steps.map(proseOf)).toEqual(['mine']);
});

test.each([
  ['hive', ['wS1', 'bS1 wS1-']],
  ['dao', ['Ga1-a2']],
  ['vasarely', ['e2e4']],
])('position strings of %s are listed', async (ruleset, actions) => {
  const { position } = (await fetchPosition({ ruleset, actions })).view;
  const { games } = await listRecords(`${position}\n${position}\n`);
  const entry = { fault: null, heading: { ruleset } };
  expect(games).toMatchObject([entry, entry]);
});
