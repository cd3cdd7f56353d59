import type { Branch, Step, Study } from '../api/analysis';
import type { LineQuery } from '../api/positions';
import type { Outcome } from '../api/view';
import type { Setup } from '../games/game';
import { attach, emptyTree, endOfLine, lineAfter, nodeAt, pathTo, ROOT, siblingsOf } from './tree';
import type { NodeId, Tree, TreeNode } from './tree';

/** A study in the shape that the board edits. */
export interface StudyDocument extends Pick<Study, 'ruleset' | 'position' | 'tags'> {
  tree: Tree;
  /** The recorded result, which stands for as long as the main line passes through the turn that it followed. */
  ending: { at: NodeId; outcome: Outcome } | null;
}

export function blankDocument({ ruleset, position }: Pick<Setup, 'ruleset'> & Partial<Setup>): StudyDocument {
  return { ruleset, position: position ?? null, tags: {}, tree: emptyTree(), ending: null };
}

/** Adds a line to a tree, in place, and gives the node of its first turn. Lines that begin alike are merged. */
export function attachBranch(tree: Tree, from: NodeId, { comment, steps }: Branch): NodeId | undefined {
  let first: NodeId | undefined;
  let parent = from;
  for (const { variations, ...turn } of steps) {
    const id = attach(tree, parent, { ...turn, intro: first === undefined ? comment : '' });
    for (const variation of variations) attachBranch(tree, parent, variation);
    first ??= id;
    parent = id;
  }
  return first;
}

export function fromStudy({ ruleset, position, tags, outcome, line }: Study): StudyDocument {
  const tree = emptyTree(line.comment);
  attachBranch(tree, ROOT, { ...line, comment: '' });
  return { ruleset, position, tags, tree, ending: outcome && { at: endOfLine(tree, ROOT), outcome } };
}

const joined = (...texts: string[]) => texts.filter(Boolean).join(' ');

function stepsOf(tree: Tree, line: TreeNode[]): Step[] {
  return line.map((node, index) => {
    const { turn, label, side, unfinished, nags, evaluation, chance, cause } = node;
    const [main, ...others] = siblingsOf(tree, node);
    const variations = (main === node.id ? others : []).map((id) => ({
      comment: nodeAt(tree, id).intro,
      steps: stepsOf(tree, [nodeAt(tree, id), ...lineAfter(tree, id)]),
    }));
    // A promoted variation's opening comment has no place of its own in a record, so it follows the turn before.
    const comment = joined(node.comment, line[index + 1]?.intro ?? '');
    return { turn, label, side, unfinished, nags, comment, evaluation, chance, cause, variations };
  });
}

export function toStudy({ ruleset, position, tags, tree, ending }: StudyDocument): Study {
  const line = lineAfter(tree, ROOT);
  const stands = ending && (ending.at === ROOT || line.some(({ id }) => id === ending.at));
  const comment = joined(nodeAt(tree, ROOT).comment, line[0]?.intro ?? '');
  return {
    ruleset,
    position,
    tags,
    outcome: stands ? ending.outcome : null,
    line: { comment, steps: stepsOf(tree, line) },
  };
}

export function queryAt({ ruleset, position, tree }: StudyDocument, id: NodeId): LineQuery {
  return { ruleset, position: position ?? undefined, actions: pathTo(tree, id).map(({ turn }) => turn), lenient: true };
}
