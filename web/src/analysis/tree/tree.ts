import type { LabelledTurn, StudyStep } from '../../wire';

export type NodeId = number;

/** The start of the game. Its node has no turn, and its comment opens the main line. */
export const ROOT: NodeId = 0;

/** A variation with no moves, which is how some records make a remark. `place` is its index among the variations. */
export interface Aside {
  place: number;
  comment: string;
}

export interface TreeNode extends Omit<StudyStep, 'variations'> {
  id: NodeId;
  parent: NodeId;
  /** The first continues this line, and the others are its variations. A record may have two that begin alike. */
  children: NodeId[];
  /** The comment that comes before the turn, at the start of a variation. */
  intro: string;
  /** How many siblings' variations the record wrote this one inside: 1 for `c` in `a (b (c))`, and 0 in `a (b) (c)`. */
  nesting: number;
  asides: Aside[];
}

/** A game's turns and their variations. Editing returns a new tree. A node keeps its id, and no id is used twice. */
export interface Tree {
  nodes: Record<NodeId, TreeNode>;
  nextId: NodeId;
}

const UNMARKED = {
  unfinished: false,
  nags: [],
  comment: '',
  evaluation: null,
  chance: null,
  verdict: null,
  intro: '',
  nesting: 0,
  asides: [],
};

export function emptyTree(comment = ''): Tree {
  const root: TreeNode = { ...UNMARKED, id: ROOT, parent: ROOT, children: [], turn: '', label: '', side: 'second' };
  return { nodes: { [ROOT]: { ...root, comment } }, nextId: ROOT + 1 };
}

export function nodeAt(tree: Tree, id: NodeId): TreeNode {
  const node = tree.nodes[id];
  if (!node) throw new Error(`The tree has no node ${id}`);
  return node;
}

/** The turns that lead to a node, its own included. */
export function pathTo(tree: Tree, id: NodeId): TreeNode[] {
  const path: TreeNode[] = [];
  for (let node = nodeAt(tree, id); node.id !== ROOT; node = nodeAt(tree, node.parent)) path.push(node);
  return path.reverse();
}

/** The turns that follow a node when no variation is taken. From the root, this is the main line. */
export function lineAfter(tree: Tree, id: NodeId): TreeNode[] {
  const line: TreeNode[] = [];
  for (let next = nodeAt(tree, id).children[0]; next !== undefined; next = nodeAt(tree, next).children[0]) {
    line.push(nodeAt(tree, next));
  }
  return line;
}

export const endOfLine = (tree: Tree, id: NodeId): NodeId => lineAfter(tree, id).at(-1)?.id ?? id;

/** The number of a node's move, given its parent's. */
export const numberAfter = (tree: Tree, node: TreeNode, previous: number): number =>
  node.side === 'first' || nodeAt(tree, node.parent).side === 'second' ? previous + 1 : previous;

export const siblingsOf = (tree: Tree, node: TreeNode): NodeId[] => nodeAt(tree, node.parent).children;

/** The first turns of the variations that a record lists after this node, which only a line's own turn has. */
export function alternativesTo(tree: Tree, node: TreeNode): TreeNode[] {
  const [main, ...others] = siblingsOf(tree, node);
  return main === node.id ? others.map((id) => nodeAt(tree, id)) : [];
}

export const childWith = (tree: Tree, parent: NodeId, turn: string): NodeId | undefined =>
  nodeAt(tree, parent).children.find((child) => nodeAt(tree, child).turn === turn);

/** The nodes on the way to this one at which a variation begins, the outermost first. */
export function forksTo(tree: Tree, id: NodeId): TreeNode[] {
  return pathTo(tree, id).filter((node) => siblingsOf(tree, node)[0] !== node.id);
}

export const copyOf = (tree: Tree): Tree => ({ ...tree, nodes: { ...tree.nodes } });

/** Adds a turn as its parent's last child. This changes the tree that it is given, for building one in bulk. */
export function attach(tree: Tree, parent: NodeId, turn: LabelledTurn & Partial<TreeNode>): NodeId {
  const above = nodeAt(tree, parent);
  const id = tree.nextId++;
  tree.nodes[id] = { ...UNMARKED, ...turn, id, parent, children: [] };
  tree.nodes[parent] = { ...above, children: [...above.children, id] };
  return id;
}

export function change(tree: Tree, id: NodeId, fields: Partial<TreeNode>): Tree {
  return { ...tree, nodes: { ...tree.nodes, [id]: { ...nodeAt(tree, id), ...fields } } };
}

/** Plays a turn at a node, and gives the node reached. A turn that a record left unfinished is completed in place. */
export function play(tree: Tree, at: NodeId, turn: LabelledTurn): { tree: Tree; id: NodeId } {
  const node = nodeAt(tree, at);
  if (node.unfinished) {
    const whole = { turn: `${node.turn},${turn.turn}`, label: `${node.label},${turn.label}`, unfinished: false };
    return { tree: change(tree, at, whole), id: at };
  }
  const known = childWith(tree, at, turn.turn);
  if (known !== undefined) return { tree, id: known };
  const grown = copyOf(tree);
  return { tree: grown, id: attach(grown, at, turn) };
}

/** Puts a node at a place among its parent's children. */
export function reorder(tree: Tree, node: TreeNode, place: number): Tree {
  const children = siblingsOf(tree, node).filter((id) => id !== node.id);
  children.splice(place, 0, node.id);
  return change(tree, node.parent, { children });
}

/** Makes the variation that holds a node the continuation of the line that it branches from. */
export function promote(tree: Tree, id: NodeId): Tree {
  const fork = forksTo(tree, id).at(-1);
  return fork ? reorder(tree, fork, 0) : tree;
}

export function makeMainLine(tree: Tree, id: NodeId): Tree {
  return forksTo(tree, id).reduce((changed, fork) => reorder(changed, fork, 0), tree);
}

/** A node and everything after it. */
export function subtree(tree: Tree, id: NodeId): Set<NodeId> {
  const found = new Set([id]);
  for (const next of found) nodeAt(tree, next).children.forEach((child) => found.add(child));
  return found;
}

export function remove(tree: Tree, id: NodeId): Tree {
  const node = nodeAt(tree, id);
  const gone = subtree(tree, id);
  const kept = Object.values(tree.nodes).filter((other) => !gone.has(other.id));
  const pruned = { ...tree, nodes: Object.fromEntries(kept.map((other) => [other.id, other])) };
  return change(pruned, node.parent, { children: siblingsOf(tree, node).filter((other) => other !== id) });
}
