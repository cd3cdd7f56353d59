import type { Side, Slide } from '../../wire';
import { SEVERITIES } from '../tree/marks';
import { childWith, lineAfter, nodeAt, numberAfter, ROOT, type NodeId, type Tree, type TreeNode } from '../tree/tree';

/** Whether a review, and not a person, has found fault with a turn. */
export const isFault = ({ verdict }: TreeNode): boolean => Boolean(verdict?.severity);

/** Whether a review has a card that starts at this turn. */
export const isRemarked = (node: TreeNode): boolean => isFault(node) || Boolean(node.verdict?.slide);

/** The turn that a review prefers to this one, unless it has been deleted. */
export function betterThan(tree: Tree, { parent, verdict }: TreeNode): TreeNode | undefined {
  const id = verdict?.better ? childWith(tree, parent, verdict.better) : undefined;
  return id === undefined ? undefined : nodeAt(tree, id);
}

export const isReviewed = ({ verdict }: TreeNode, deep: boolean): boolean =>
  verdict !== null && (verdict.deep || !deep);

export const lacksVerdicts = (line: TreeNode[]): boolean => line.some(({ verdict }) => !verdict);

/** How far the deepest review of a line has got. */
export function coverageOf(line: TreeNode[]): { deep: boolean; done: number; whole: boolean } {
  const deep = line.some(({ verdict }) => verdict?.deep);
  const done = line.filter((node) => isReviewed(node, deep)).length;
  return { deep, done, whole: done > 0 && done === line.length };
}

/** A side's winning chances after a turn, out of 100. */
export function chanceOf(node: TreeNode | undefined, side: Side): number | undefined {
  const chance = node?.chance ?? undefined;
  return chance === undefined ? undefined : Math.round(100 * (side === 'first' ? chance : 1 - chance));
}

/** The gravest fault of a side. If it has none, or no side is given, the gravest of the game. */
export function worstFault(line: TreeNode[], side: Side | undefined): TreeNode | undefined {
  const faults = line.flatMap((node, index) => {
    const severity = node.verdict?.severity;
    const lost = (chanceOf(line[index - 1], node.side) ?? 50) - (chanceOf(node, node.side) ?? 50);
    return severity ? [{ node, own: Number(node.side === side), rank: SEVERITIES.indexOf(severity), lost }] : [];
  });
  return faults.sort((a, b) => b.own - a.own || b.rank - a.rank || b.lost - a.lost)[0]?.node;
}

/** A slow slide, by the places of its first and last turns in the line. */
export interface Stretch extends Pick<Slide, 'cause'> {
  side: Side;
  first: number;
  last: number;
}

/** One whose end has since been deleted is left out. */
export function slidesOf(line: TreeNode[]): Stretch[] {
  return line.flatMap(({ side, verdict }, first) => {
    const slide = verdict?.slide;
    if (!slide) return [];
    const last = first + slide.turns - 1;
    return line[last]?.verdict ? [{ side, first, last, cause: slide.cause }] : [];
  });
}

/** The number of the move that each turn of the main line belongs to. */
export function moveNumbers(tree: Tree): number[] {
  let number = 0;
  return lineAfter(tree, ROOT).map((node) => (number = numberAfter(tree, node, number)));
}

/** The first of some turns of a line that comes after the current one, going round to the start if need be. */
export function nextAmong(line: TreeNode[], current: NodeId, wanted: (node: TreeNode) => boolean): NodeId | undefined {
  const after = line.findIndex(({ id }) => id === current) + 1;
  return (line.slice(after).find(wanted) ?? line.find(wanted))?.id;
}
