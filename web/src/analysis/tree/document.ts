import type { Setup } from '../../games/game';
import type { Study } from '../../wire';
import { attachBranch, branchAfter } from './branches';
import { attach, childWith, copyOf, emptyTree, endOfLine, forksTo, lineAfter, makeMainLine } from './tree';
import { pathTo, ROOT, type NodeId, type Tree } from './tree';

/** A study in the shape that the board edits. */
export interface StudyDocument extends Pick<Study, 'ruleset' | 'position' | 'tags'> {
  tree: Tree;
  /** The recorded result, which stands for as long as the main line passes through the turn that it followed. */
  ending: { at: NodeId; outcome: NonNullable<Study['outcome']> } | null;
}

export function blankDocument({ ruleset, position }: Pick<Setup, 'ruleset'> & Partial<Setup>): StudyDocument {
  return { ruleset, position: position ?? null, tags: [], tree: emptyTree(), ending: null };
}

export function fromStudy({ ruleset, position, tags, outcome, line }: Study): StudyDocument {
  const tree = emptyTree(line.comment);
  attachBranch(tree, ROOT, { ...line, comment: '' });
  return { ruleset, position, tags, tree, ending: outcome && { at: endOfLine(tree, ROOT), outcome } };
}

export function toStudy({ ruleset, position, tags, tree, ending }: StudyDocument): Study {
  const stands = ending && (ending.at === ROOT || lineAfter(tree, ROOT).some(({ id }) => id === ending.at));
  return { ruleset, position, tags, outcome: stands ? ending.outcome : null, line: branchAfter(tree, ROOT) };
}

/** Notes on a game, brought up to date with what has been played since they were made. Nothing is taken out. */
export function withGame(notes: StudyDocument, game: Study): StudyDocument {
  let tree = copyOf(notes.tree);
  let at = ROOT;
  for (const { turn, label, side, unfinished, chance } of game.line.steps) {
    at = childWith(tree, at, turn) ?? attach(tree, at, { turn, label, side, unfinished, chance });
  }
  if (tree.nextId !== notes.tree.nextId) tree = makeMainLine(tree, at);
  if (forksTo(tree, at).length > 0) return notes;
  return { ...notes, tree, ending: game.outcome && { at, outcome: game.outcome } };
}

/** The way to a node. A game from elsewhere may go on past a draw, so it is lenient. */
export function queryAt({ ruleset, position, tree }: StudyDocument, id: NodeId) {
  return { ruleset, position, actions: pathTo(tree, id).map(({ turn }) => turn), lenient: true };
}
