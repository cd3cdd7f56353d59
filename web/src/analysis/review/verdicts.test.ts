import { expect, it } from 'vitest';
import type { Cause, Severity, Side, StudyStep } from '../../wire';
import { fromStudy } from '../tree/document';
import { branch, step, verdict } from '../tree/testing';
import { lineAfter, nodeAt, ROOT } from '../tree/tree';
import { describeCause } from './reasons';
import { spoilersIn } from './spoilers';
import { coverageOf, worstFault } from './verdicts';

const treeOf = (...steps: StudyStep[]) =>
  fromStudy({ ruleset: 'x', position: null, tags: [], outcome: null, line: branch(...steps) }).tree;

const judged = (turn: string, side: Side, chance: number, severity: Severity | null = null): StudyStep => ({
  ...step(turn),
  side,
  chance,
  verdict: verdict({ severity }),
});

it('the worst fault is the user’s own, if they have one', () => {
  const line = lineAfter(
    treeOf(
      judged('a', 'first', 0.36, 'mistake'),
      judged('b', 'second', 0.9, 'blunder'),
      judged('c', 'first', 0.72, 'mistake'),
    ),
    ROOT,
  );
  expect(worstFault(line, 'first')?.turn).toBe('c');
  expect(worstFault(line, undefined)?.turn).toBe('b');
  expect(worstFault(line.slice(0, 1), 'second')?.turn).toBe('a');
});

it('a deep review that was stopped is partial, though every turn has a quick verdict', () => {
  const line = lineAfter(treeOf(judged('a', 'first', 0.5), { ...step('b'), verdict: verdict({ deep: true }) }), ROOT);
  expect(coverageOf(line)).toEqual({ deep: true, done: 1, whole: false });
});

it('only a review’s own untouched variation is kept back', () => {
  const fault = (better: StudyStep, note: string) => ({
    ...step('x', branch(better)),
    verdict: verdict({ severity: 'mistake', better: better.turn, note }),
  });
  const added = '[%review mistake line=1]';
  const tree = treeOf(fault(step('a'), added), fault({ ...step('b'), comment: 'mine' }, added), fault(step('c'), ''));
  expect(spoilersIn(tree, () => false).map((id) => nodeAt(tree, id).turn)).toEqual(['a']);
  expect(spoilersIn(tree, () => true)).toEqual([]);
});

it.each<[Partial<Cause> & Pick<Cause, 'kind'>, string, string]>([
  [{ kind: 'allows-win', turns: 2 }, 'This allows a win in 2.', 'Теперь соперник выигрывает в 2 хода.'],
  [{ kind: 'loses-piece', piece: 'X', turns: 3 }, 'This loses the X (within 3 moves).', 'Теряется X (через 3 хода).'],
  [
    { kind: 'queen-crowded', counts: [1, 3], turns: 2 },
    'The queen gets crowded. Its free cells after 2 moves: 1, against 3 in the better line.',
    'Королеву окружают. Свободных мест вокруг неё: через 2 хода\u00a0—\u00a01, а в лучшем варианте\u00a0—\u00a03.',
  ],
])('%o is put into words', (fields, english, russian) => {
  const cause = { turns: 0, piece: null, counts: [], cells: [], ...fields };
  const game = { namePiece: () => undefined };
  expect([describeCause(cause, game, 'en'), describeCause(cause, game, 'ru')]).toEqual([english, russian]);
});
