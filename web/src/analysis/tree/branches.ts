// A record's lines as a tree, and back. What is read and then written is unchanged.
import type { StudyBranch, StudyStep } from '../../wire';
import { alternativesTo, attach, change, copyOf, lineAfter, nodeAt, remove, reorder } from './tree';
import type { NodeId, Tree, TreeNode } from './tree';

/** Adds a line to a tree, in place, after any that are there. */
export function attachBranch(tree: Tree, from: NodeId, { comment, steps }: StudyBranch, nesting = 0, depth = 0): void {
  let parent = from;
  for (const [index, { variations, ...turn }] of steps.entries()) {
    const asides = variations.flatMap((line, place) =>
      line.steps.length === 0 ? [{ place, comment: line.comment }] : [],
    );
    const id = attach(tree, parent, { ...turn, asides, ...(index === 0 && { intro: comment, nesting }) });
    const inner = index === 0 ? depth : 0;
    for (const variation of variations) attachBranch(tree, parent, variation, inner, inner + 1);
    parent = id;
  }
}

interface Variation {
  head: TreeNode;
  branch: StudyBranch;
}

/** Takes from the front of `heads` those that are nested this deep or deeper. */
function takeVariations(tree: Tree, heads: TreeNode[], nesting: number): Variation[] {
  const variations: Variation[] = [];
  for (let head = heads[0]; head && head.nesting >= nesting; head = heads[0]) {
    heads.shift();
    const first = stepOf(head, takeVariations(tree, heads, nesting + 1));
    const { steps, comment } = branchAfter(tree, head.id);
    variations.push({ head, branch: { comment: head.intro, steps: [{ ...first, comment }, ...steps] } });
  }
  return variations;
}

const variationsOf = (tree: Tree, node: TreeNode) => takeVariations(tree, alternativesTo(tree, node), 0);

function stepOf(node: TreeNode, others: Variation[]): StudyStep {
  const { turn, nags, comment, label, side, unfinished, evaluation, chance, verdict } = node;
  const variations = others.map(({ branch }) => branch);
  for (const aside of node.asides) variations.splice(aside.place, 0, { comment: aside.comment, steps: [] });
  return { turn, nags, comment, variations, label, side, unfinished, evaluation, chance, verdict };
}

/** A node as a record has it, with its variations. */
export const stepAt = (tree: Tree, node: TreeNode): StudyStep => stepOf(node, variationsOf(tree, node));

/** The line that follows a node, with that node's comment. */
export function branchAfter(tree: Tree, id: NodeId): StudyBranch {
  const line = lineAfter(tree, id);
  // A promoted variation's opening comment has no place of its own in a record, so it follows the turn before.
  const joined = (comment: string, next?: TreeNode) => [comment, next?.intro].filter(Boolean).join(' ');
  return {
    comment: joined(nodeAt(tree, id).comment, line[0]),
    steps: line.map((node, index) => ({ ...stepAt(tree, node), comment: joined(node.comment, line[index + 1]) })),
  };
}

const contentOf = ({ comment, steps }: StudyBranch): unknown => [
  comment,
  steps.map((step) => [step.turn, step.nags, step.comment, step.variations.map(contentOf)]),
];

const spell = (branch: StudyBranch) => JSON.stringify(contentOf(branch));

/** Whether a record would say the same of the two. */
export const isSameStep = (one: StudyStep, other: StudyStep): boolean =>
  spell({ comment: '', steps: [one] }) === spell({ comment: '', steps: [other] });

/** Puts a reviewed step in a node's place. The variations that it still has keep their nodes; a new one comes first. */
export function replaceStep(tree: Tree, id: NodeId, { variations, ...turn }: StudyStep): Tree {
  const node = nodeAt(tree, id);
  const old = variationsOf(tree, node);
  const had = new Set(old.map(({ branch }) => spell(branch)));
  const has = new Set(variations.map(spell));
  let changed = change(tree, id, turn);
  for (const { head, branch } of old) {
    if (!has.has(spell(branch))) changed = remove(changed, head.id);
  }
  for (const branch of variations.filter((line) => line.steps.length > 0 && !had.has(spell(line)))) {
    const head = changed.nextId;
    changed = copyOf(changed);
    attachBranch(changed, node.parent, branch);
    changed = reorder(changed, nodeAt(changed, head), 1);
  }
  return changed;
}
