import { batch, signal, type Signal } from '@preact/signals';
import type { LabelledTurn } from '../../wire';
import type { StudyDocument } from './document';
import { childWith, lineAfter, nodeAt, pathTo, play, ROOT, type NodeId, type Tree, type TreeNode } from './tree';

/** A `passing` edit is one of many in a row, such as a typed letter or a review's verdict. */
export type EditKind = 'final' | 'passing';

/** A study, and the place in it that the board shows. A component that reads either follows it. */
export class Workbench {
  private readonly document: Signal<StudyDocument>;
  private readonly at: Signal<NodeId>;

  constructor(
    study: StudyDocument,
    private readonly onEdit: (study: StudyDocument, kind: EditKind) => void,
    afterTurns = Infinity,
  ) {
    this.document = signal(study);
    this.at = signal(lineAfter(study.tree, ROOT).slice(0, afterTurns).at(-1)?.id ?? ROOT);
  }

  get study(): StudyDocument {
    return this.document.value;
  }

  get node(): TreeNode {
    return nodeAt(this.study.tree, this.at.value);
  }

  show(id: NodeId): void {
    if (id in this.study.tree.nodes) this.at.value = id;
  }

  edit(change: (tree: Tree) => Tree, kind: EditKind = 'final'): void {
    const tree = change(this.study.tree);
    const surviving = pathTo(this.study.tree, this.at.value).filter(({ id }) => id in tree.nodes);
    this.commit(tree, surviving.at(-1)?.id ?? ROOT, kind);
  }

  retag(tags: StudyDocument['tags']): void {
    this.document.value = { ...this.study, tags };
    this.onEdit(this.study, 'final');
  }

  /** Plays turns from the current place, adding those that are new. */
  play(turns: LabelledTurn[]): void {
    const start = { tree: this.study.tree, id: this.at.value };
    const { tree, id } = turns.reduce((reached, turn) => play(reached.tree, reached.id, turn), start);
    this.commit(tree, id, 'final');
  }

  /** Shows a later version of the study, as near to the same place as it allows. */
  reopen(study: StudyDocument): void {
    let at = ROOT;
    for (const { turn } of pathTo(this.study.tree, this.at.value)) {
      const next = childWith(study.tree, at, turn);
      if (next === undefined) break;
      at = next;
    }
    this.set(study, at);
  }

  private commit(tree: Tree, at: NodeId, kind: EditKind): void {
    if (tree === this.study.tree) return this.show(at);
    this.set({ ...this.study, tree }, at);
    this.onEdit(this.study, kind);
  }

  private set(study: StudyDocument, at: NodeId): void {
    batch(() => {
      this.document.value = study;
      this.at.value = at;
    });
  }
}
