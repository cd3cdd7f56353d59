import { choice } from '../../setting';
import { lineAfter, ROOT, type NodeId, type Tree, type TreeNode } from '../tree/tree';
import { betterThan } from './verdicts';

/** For those who would rather be told than look for the better move. */
export const betterAtOnce = choice('better-at-once', [true, false], false);

const isBare = ({ comment, intro, nags, children }: TreeNode) =>
  !comment && !intro && nags.length === 0 && children.length < 2;

/** The better turns that the move list must not give away yet. A variation that a person has a hand in is never one. */
export function spoilersIn(tree: Tree, isRevealed: (fault: NodeId) => boolean): NodeId[] {
  return lineAfter(tree, ROOT).flatMap((node) => {
    const better = node.verdict?.note.includes(' line=') && !isRevealed(node.id) && betterThan(tree, node);
    return better && [better, ...lineAfter(tree, better.id)].every(isBare) ? [better.id] : [];
  });
}
