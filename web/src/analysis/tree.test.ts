import { describe, expect, it } from 'vitest';
import type { Branch, Step, Study } from '../api/analysis';
import { fromStudy, toStudy } from './document';
import { proseOf, showEvaluation, withProse } from './marks';
import { endOfLine, makeMainLine, nodeAt, play, promote, remove, ROOT, type Tree } from './tree';
import { applyVerdict, betterThan } from './verdicts';

const BARE = { unfinished: false, nags: [], comment: '', evaluation: null, chance: null, cause: null };
const step = (turn: string, ...variations: Branch[]): Step => ({
  ...BARE,
  turn,
  label: turn,
  side: 'first',
  variations,
});
const branch = (...steps: Step[]): Branch => ({ comment: '', steps });
const resigned = { winner: 'first', reason: 'resignation' } as const;
const studyOf = (line: Branch): Study => ({ ruleset: 'x', position: null, tags: {}, outcome: resigned, line });

/** a b (c d (e f)) (g) h */
const sample = studyOf(
  branch(
    step('a'),
    step('b', branch(step('c'), step('d', branch(step('e'), step('f')))), branch(step('g'))),
    step('h'),
  ),
);
const opened = fromStudy(sample);

const spell = ({ steps }: Branch): string =>
  steps.flatMap(({ turn, variations }) => [turn, ...variations.map((line) => `(${spell(line)})`)]).join(' ');
const written = (tree: Tree) => toStudy({ ...opened, tree });
const spelt = (tree: Tree) => spell(written(tree).line);
const idOf = (turn: string) => Object.values(opened.tree.nodes).find((node) => node.turn === turn)?.id ?? -1;
const turn = (text: string) => ({ turn: text, label: text, side: 'first' as const });

describe('a tree of variations', () => {
  it('is written as it was read', () => {
    expect(toStudy(opened)).toEqual(sample);
  });

  it('follows a known turn, and branches at a new one', () => {
    expect(play(opened.tree, idOf('a'), turn('g'))).toEqual({ tree: opened.tree, id: idOf('g') });
    expect(spelt(play(opened.tree, idOf('a'), turn('z')).tree)).toBe('a b (c d (e f)) (g) (z) h');
  });

  it('promotes a variation by one level or all the way', () => {
    expect(spelt(promote(opened.tree, idOf('f')))).toBe('a b (c e (d) f) (g) h');
    expect(spelt(makeMainLine(opened.tree, idOf('f')))).toBe('a c (b h) (g) e (d) f');
  });

  it('lets a variation take the place of a deleted line', () => {
    expect(spelt(remove(opened.tree, idOf('b')))).toBe('a c (g) d (e f)');
  });

  it('keeps the result only while the main line reaches it', () => {
    expect(written(play(opened.tree, idOf('h'), turn('z')).tree).outcome).toEqual(resigned);
    expect(written(remove(opened.tree, idOf('h'))).outcome).toBeNull();
    expect(written(makeMainLine(opened.tree, idOf('g'))).outcome).toBeNull();
  });

  it('keeps the opening comment of a promoted variation', () => {
    const { tree, ...rest } = fromStudy(studyOf(branch(step('a'), step('b', { comment: 'or', steps: [step('c')] }))));
    const promoted = makeMainLine(tree, tree.nextId - 1);
    expect(toStudy({ ...rest, tree: promoted }).line.steps[0]?.comment).toBe('or');
  });

  it('completes an unfinished turn in place', () => {
    const { tree } = fromStudy(studyOf(branch({ ...step('a'), unfinished: true })));
    expect(spelt(play(tree, endOfLine(tree, ROOT), turn('b,c')).tree)).toBe('a,b,c');
  });

  it('holds a game of 5,000 turns', () => {
    const long = studyOf(branch(...Array.from({ length: 5000 }, (_, index) => step(`t${index}`))));
    expect(toStudy(fromStudy(long)).line.steps).toHaveLength(5000);
  });
});

describe('a verdict', () => {
  const blunder = { ...step('b', branch(step('g'), step('y'))), nags: [4], evaluation: '-3.00', chance: 0.2 };
  const reviewed = applyVerdict(opened.tree, idOf('b'), blunder);

  it('puts the better turn first among the variations, once', () => {
    expect(spelt(applyVerdict(reviewed, idOf('b'), blunder))).toBe('a b (g y) (c d (e f)) h');
    expect(betterThan(reviewed, nodeAt(reviewed, idOf('b')))?.turn).toBe('g');
    expect(spelt(opened.tree)).toBe('a b (c d (e f)) (g) h');
  });

  it('replaces an earlier one', () => {
    const cleared = applyVerdict(reviewed, idOf('b'), { ...step('b'), evaluation: '0.00', chance: 0.5 });
    expect(nodeAt(cleared, idOf('b')).nags).toEqual([]);
  });

  it('is dropped for a turn that has been deleted', () => {
    const pruned = remove(opened.tree, idOf('b'));
    expect(applyVerdict(pruned, idOf('b'), blunder)).toBe(pruned);
  });
});

it('hides a comment’s commands, and keeps them through an edit', () => {
  expect(proseOf('[%clk 0:01:00] risky')).toBe('risky');
  expect(withProse('[%clk 0:01:00] risky', 'bold')).toBe('[%clk 0:01:00] bold');
});

it('shows evaluations with their sign', () => {
  expect(['0.36', '-1.20', '-0.02', '#-2'].map(showEvaluation)).toEqual(['+0.4', '−1.2', '0.0', '#−2']);
});
