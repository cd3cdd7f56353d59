import { childWith, nodeAt, type NodeId, type Tree, type TreeNode } from '../tree/tree';

/** Whether a review, and not a person, has found fault with a turn. */
export const isFault = ({ verdict }: TreeNode): boolean => Boolean(verdict?.severity);

/** The turn that a review prefers to this one, unless it has been deleted. */
export function betterThan(tree: Tree, { parent, verdict }: TreeNode): TreeNode | undefined {
  const id = verdict?.better ? childWith(tree, parent, verdict.better) : undefined;
  return id === undefined ? undefined : nodeAt(tree, id);
}

/** How many turns of a line have a review's verdict. */
export const countReviewed = (line: TreeNode[]): number => line.filter(({ verdict }) => verdict).length;

/** The first of some turns of a line that comes after the current one, going round to the start if need be. */
export function nextAmong(line: TreeNode[], current: NodeId, wanted: (node: TreeNode) => boolean): NodeId | undefined {
  const after = line.findIndex(({ id }) => id === current) + 1;
  return (line.slice(after).find(wanted) ?? line.find(wanted))?.id;
}
