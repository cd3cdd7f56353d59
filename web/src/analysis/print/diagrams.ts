import { hasDrawings } from '../drawing/drawings';
import type { StudyDocument } from '../tree/document';
import { severityOf } from '../tree/marks';
import { lineAfter, ROOT, type NodeId, type TreeNode } from '../tree/tree';

export const MOST_DIAGRAMS = 60;

/** Evenly spread, and always with the last. */
function thinned(ids: NodeId[], most: number): NodeId[] {
  const share = (count: number) => Math.floor((count * most) / ids.length);
  return ids.filter((_, index) => share(index + 1) > share(index));
}

const isMistake = (node: TreeNode) => ['mistake', 'blunder'].includes(severityOf(node) ?? '');

/**
 * The positions that get a diagram: the key ones, and one more wherever `everyMoves` moves go by without any.
 * `complete` is false if there were too many.
 */
export function diagramsOf({ position, tree }: StudyDocument, everyMoves: number) {
  const drawnOn = Object.values(tree.nodes).filter(({ comment }) => hasDrawings(comment));
  const chosen = new Set([...(position ? [ROOT] : []), ...drawnOn.map(({ id }) => id)]);
  const line = lineAfter(tree, ROOT);
  let turnsWithout = 0;
  for (const node of line) {
    if (++turnsWithout >= 2 * everyMoves || isMistake(node)) chosen.add(node.id);
    if (chosen.has(node.id)) turnsWithout = 0;
  }
  const last = line.at(-1)?.id ?? ROOT;
  const ids = [...[...chosen].filter((id) => id !== last), last];
  return { ids: thinned(ids, MOST_DIAGRAMS), complete: ids.length <= MOST_DIAGRAMS };
}
