// A place in a study, as an embedded board's address gives it: `at=14&via=9.1` is fourteen turns in, the ninth of them
// being the first variation there.
import { nodeAt, pathTo, ROOT, siblingsOf, type NodeId, type Tree } from '../tree/tree';

export function placeOf(tree: Tree, id: NodeId): Record<string, string> {
  const path = pathTo(tree, id);
  const forks = path.flatMap((node, index) => {
    const choice = siblingsOf(tree, node).indexOf(node.id);
    return choice > 0 ? [`${index + 1}.${choice}`] : [];
  });
  return { at: String(path.length), ...(forks.length > 0 && { via: forks.join('-') }) };
}

/** The study may have changed since the address was made, so this goes as far that way as it still can. */
export function nodeIn(tree: Tree, { at, via = '' }: Record<string, string | undefined>): NodeId {
  const choices = new Map(via.split('-').map((fork) => fork.split('.').map(Number) as [number, number]));
  let id = ROOT;
  for (let turn = 1; turn <= Number(at); turn++) {
    const next = nodeAt(tree, id).children[choices.get(turn) ?? 0];
    if (next === undefined) break;
    id = next;
  }
  return id;
}
