import { describe, expect, it } from 'vitest';
import type { Study, StudyBranch } from '../../wire';
import { replaceStep } from './branches';
import { fromStudy, toStudy, withGame } from './document';
import { proseOf, showEvaluation, withMark, withProse } from './marks';
import { branch, spell, step, verdict } from './testing';
import { endOfLine, makeMainLine, nodeAt, play, promote, remove, ROOT, type Tree } from './tree';

const resigned = { winner: 'first', reason: 'resignation' } as const;
const studyOf = (line: StudyBranch): Study => ({ ruleset: 'x', position: null, tags: [], outcome: resigned, line });

/** a b (c d (e f)) (g) h */
const sample = studyOf(
  branch(
    step('a'),
    step('b', branch(step('c'), step('d', branch(step('e'), step('f')))), branch(step('g'))),
    step('h'),
  ),
);
const opened = fromStudy(sample);

const written = (tree: Tree) => toStudy({ ...opened, tree });
const spelt = (tree: Tree) => spell(written(tree).line);
const idOf = (turn: string) => Object.values(opened.tree.nodes).find((node) => node.turn === turn)?.id ?? -1;
const turn = (text: string) => ({ turn: text, label: text, side: 'first' as const });

describe('a tree of variations', () => {
  it('keeps variations that begin as the played move does, or as each other', () => {
    const noted = (text: string, comment: string, nag: number) => ({ ...step(text), comment, nags: [nag] });
    const variations = [branch(noted('e7', 'A', 5), step('d4')), branch(step('d7')), branch(noted('d7', 'C', 2))];
    const study = studyOf(branch(step('e4'), step('e7', ...variations), step('Nc3')));
    expect(toStudy(fromStudy(study))).toEqual(study);
  });

  it('writes any record as it was read', () => {
    let seed = 1;
    const below = (bound: number) => (seed = (seed * 48_271) % 2_147_483_647) % bound;
    const some = <T>(most: number, make: () => T) => Array.from({ length: below(most + 1) }, make);
    const comment = () => ['', '', 'note', ' [%eval 0.2]\n'][below(4)] ?? '';
    const line = (depth: number): StudyBranch => ({
      comment: comment(),
      steps: some(3, () => ({
        ...step('ab'.charAt(below(2)), ...some(depth > 0 ? 3 : 0, () => line(depth - 1))),
        nags: some(2, () => below(20)),
        comment: comment(),
      })),
    });
    for (let count = 0; count < 300; count++) {
      const study = studyOf(line(count % 5));
      expect(JSON.stringify(toStudy(fromStudy(study)))).toBe(JSON.stringify(study));
    }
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

describe('a reviewed step', () => {
  const [, original] = sample.line.steps;
  const reviewed = (tree: Tree, ...variations: StudyBranch[]) => replaceStep(tree, idOf('b'), step('b', ...variations));

  it('brings its variations, and those that it had keep their nodes', () => {
    const once = reviewed(opened.tree, branch(step('y'), step('z')), ...(original?.variations ?? []));
    expect(spelt(once)).toBe('a b (y z) (c d (e f)) (g) h');
    const twice = reviewed(once, branch(step('x')), ...(original?.variations ?? []));
    expect(spelt(twice)).toBe('a b (x) (c d (e f)) (g) h');
    expect(nodeAt(twice, idOf('f')).turn).toBe('f');
    expect(spelt(opened.tree)).toBe('a b (c d (e f)) (g) h');
  });
});

describe('notes on a game', () => {
  const after = (...turns: string[]) => toStudy(withGame(opened, studyOf(branch(...turns.map((text) => step(text))))));

  it('follow the game as it goes on, or is taken back and played otherwise', () => {
    expect(spell(after('a', 'b', 'h', 'i').line)).toBe('a b (c d (e f)) (g) h i');
    expect(after('a', 'g', 'i').outcome).toEqual(resigned);
    expect(spell(after('a', 'g', 'i').line)).toBe('a g (b h) (c d (e f)) i');
  });

  it('keep a variation that was made their main line', () => {
    const promoted = { ...opened, tree: makeMainLine(opened.tree, idOf('g')) };
    expect(withGame(promoted, sample)).toBe(promoted);
  });
});

describe('a comment', () => {
  const note = '[%why allows-win 1] This allows a win in 1. [%review blunder marked]';
  const node = {
    ...nodeAt(opened.tree, idOf('a')),
    nags: [4, 13],
    comment: `${note} [%clk 0:01:00] risky`,
    verdict: verdict({ note, severity: 'blunder' }),
  };

  it('hides its commands and the review’s note, and keeps them through an edit', () => {
    expect(proseOf(node)).toBe('risky');
    expect(withProse(node, 'bold')).toBe(`${note} [%clk 0:01:00] bold`);
  });

  it('no longer claims for the review a mark that a person has set', () => {
    const marked = withMark(node, 4);
    expect(marked.nags).toEqual([4, 13]);
    expect(marked.comment).toContain('[%review blunder] [%clk');
    expect(proseOf(marked)).toBe('risky');
  });
});

it('shows evaluations with their sign', () => {
  expect(['0.36', '-1.20', '-0.02', '#-2'].map(showEvaluation)).toEqual(['+0.4', '−1.2', '0.0', '#−2']);
});
