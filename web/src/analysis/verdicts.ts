import type { Step } from '../api/analysis';
import { attachBranch } from './document';
import { isFaultNag, isMoveNag, severityOf } from './marks';
import { change, lineAfter, nodeAt, reorder, ROOT, siblingsOf, type NodeId, type Tree, type TreeNode } from './tree';

/** Writes a reviewed turn into the tree, unless that turn has been deleted since the review began. */
export function applyVerdict(tree: Tree, id: NodeId, { evaluation, chance, cause, nags, variations }: Step): Tree {
  const node = tree.nodes[id];
  if (!node) return tree;
  const outdated = nags.length > 0 ? isMoveNag : (nag: number) => node.evaluation !== null && isFaultNag(nag);
  const kept = node.nags.filter((nag) => !outdated(nag));
  const marked = change(tree, id, { evaluation, chance, cause, nags: [...nags, ...kept] });
  const better = variations[0] && attachBranch(marked, node.parent, variations[0]);
  if (better === undefined || siblingsOf(marked, node)[0] === better) return marked;
  return reorder(marked, nodeAt(marked, better), 1);
}

/** The turn that a review prefers, which is the first of the others that stand at the same place. */
export function betterThan(tree: Tree, node: TreeNode): TreeNode | undefined {
  const id = siblingsOf(tree, node).find((other) => other !== node.id);
  return id !== undefined && node.chance !== null && severityOf(node) ? nodeAt(tree, id) : undefined;
}

export const isReviewed = (tree: Tree): boolean => lineAfter(tree, ROOT).some(({ evaluation }) => evaluation !== null);

export const isReviewedWhole = (line: TreeNode[]): boolean =>
  line.length > 1 && line.every(({ chance }) => chance !== null);

/** The first of some turns of a line that comes after the current one, going round to the start if need be. */
export function nextAmong(line: TreeNode[], current: NodeId, wanted: (node: TreeNode) => boolean): NodeId | undefined {
  const after = line.findIndex(({ id }) => id === current) + 1;
  return (line.slice(after).find(wanted) ?? line.find(wanted))?.id;
}
