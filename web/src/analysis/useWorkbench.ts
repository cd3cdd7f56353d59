import { useState } from 'preact/hooks';
import type { LabelledTurn } from '../api/analysis';
import type { StudyDocument } from './document';
import { endOfLine, nodeAt, pathTo, play, ROOT, type NodeId, type Tree, type TreeNode } from './tree';

/** A study, and the place in it that the board shows. */
export interface Workbench {
  study: StudyDocument;
  node: TreeNode;
  show: (id: NodeId) => void;
  edit: (change: (tree: Tree) => Tree) => void;
  /** Plays turns from the current place, adding those that are new. */
  play: (turns: LabelledTurn[]) => void;
}

interface State {
  study: StudyDocument;
  at: NodeId;
}

const withTree = (study: StudyDocument, tree: Tree) => (tree === study.tree ? study : { ...study, tree });

function afterEdit({ study, at }: State, tree: Tree): State {
  const surviving = pathTo(study.tree, at).findLast(({ id }) => id in tree.nodes);
  return { study: withTree(study, tree), at: surviving?.id ?? ROOT };
}

function afterTurn({ study, at }: State, turn: LabelledTurn): State {
  const { tree, id } = play(study.tree, at, turn);
  return { study: withTree(study, tree), at: id };
}

export function useWorkbench(initial: StudyDocument): Workbench {
  const [{ study, at }, setState] = useState<State>(() => ({ study: initial, at: endOfLine(initial.tree, ROOT) }));
  return {
    study,
    node: nodeAt(study.tree, at),
    show: (id) => setState((state) => (id in state.study.tree.nodes ? { ...state, at: id } : state)),
    edit: (change) => setState((state) => afterEdit(state, change(state.study.tree))),
    play: (turns) => setState((state) => turns.reduce(afterTurn, state)),
  };
}
