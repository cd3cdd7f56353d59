import { useState } from 'preact/hooks';
import type { GameModule } from '../../games/game';
import { useText } from '../../i18n/language';
import { Confirm } from '../../ui/Confirm';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { Segmented } from '../../ui/Segmented';
import { isMoveNag, MOVE_NAGS, proseOf, signOf, withMark, withProse } from '../tree/marks';
import {
  change,
  forksTo,
  makeMainLine,
  promote,
  remove,
  ROOT,
  subtree,
  type NodeId,
  type Tree,
  type TreeNode,
} from '../tree/tree';
import type { Workbench } from '../tree/workbench';
import { analysisWords } from '../words';

const NO_MARK = 0;
const MARKS = [{ value: NO_MARK, label: '—' }, ...MOVE_NAGS.map((nag) => ({ value: nag, label: signOf(nag) }))];

interface Props {
  game: GameModule;
  bench: Workbench;
  onClose: () => void;
}

/** The current turn's comment and mark, and its place in the tree. What is typed goes into the study at once. */
export function TurnDialog({ game, bench, onClose }: Props) {
  const { study, node } = bench;
  const text = useText(analysisWords);
  // The study's comment has no space at its ends, so the field keeps its own text.
  const [prose, setProse] = useState(proseOf(node));
  const [deleting, setDeleting] = useState(false);
  const depth = forksTo(study.tree, node.id).length;
  const doomed = subtree(study.tree, node.id).size;
  const annotate = (fields: Partial<TreeNode>) => bench.edit((tree) => change(tree, node.id, fields), 'passing');

  function type(typed: string) {
    setProse(typed);
    annotate({ comment: withProse(bench.node, typed) });
  }

  function finish(then: (tree: Tree, id: NodeId) => Tree = (tree) => tree) {
    bench.edit((tree) => then(tree, node.id));
    onClose();
  }

  if (deleting) {
    return (
      <Confirm
        question={text.deleteQuestion}
        verb={text.delete}
        onConfirm={() => finish(remove)}
        onClose={() => setDeleting(false)}
      >
        <p>{text.deleteWarning(doomed)}</p>
      </Confirm>
    );
  }

  const done = (
    <button type="button" class="button primary" onClick={() => finish()}>
      {text.done}
    </button>
  );
  return (
    <Dialog title={node.id === ROOT ? text.startingPosition : text.thisMove} onClose={() => finish()} footer={done}>
      {node.id !== ROOT && (
        <p class="turn-dialog-label">
          <game.TurnLabel label={node.label} side={node.side} />
        </p>
      )}
      <label class="field">
        <span class="field-label">{text.comment}</span>
        <textarea class="input" rows={3} value={prose} onInput={(event) => type(event.currentTarget.value)} />
      </label>
      {node.id !== ROOT && (
        <>
          <Segmented
            label={text.mark}
            options={MARKS}
            value={node.nags.find(isMoveNag) ?? NO_MARK}
            onChange={(mark) => annotate(withMark(bench.node, mark === NO_MARK ? undefined : mark))}
          />
          <div class="analysis-actions">
            {depth > 1 && (
              <button type="button" class="button" onClick={() => finish(promote)}>
                {text.promote}
              </button>
            )}
            {depth > 0 && (
              <button type="button" class="button" onClick={() => finish(makeMainLine)}>
                {text.makeMainLine}
              </button>
            )}
            <button
              type="button"
              class="button danger"
              onClick={() => (doomed > 1 ? setDeleting(true) : finish(remove))}
            >
              <Icon name="trash" />
              {text.deleteFromHere}
            </button>
          </div>
        </>
      )}
    </Dialog>
  );
}
