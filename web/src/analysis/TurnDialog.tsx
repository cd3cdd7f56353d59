import { useState } from 'preact/hooks';
import type { GameModule } from '../games/game';
import { useText } from '../i18n/language';
import { Confirm } from '../ui/Confirm';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { Segmented } from '../ui/Segmented';
import { isMoveNag, MOVE_NAGS, proseOf, signOf, withProse } from './marks';
import { change, forksTo, makeMainLine, promote, remove, ROOT, subtree, type NodeId, type Tree } from './tree';
import type { Workbench } from './useWorkbench';
import { analysisWords } from './words';

const NO_MARK = 0;
const MARKS = [{ value: NO_MARK, label: '—' }, ...MOVE_NAGS.map((nag) => ({ value: nag, label: signOf(nag) }))];

interface Props {
  game: GameModule;
  bench: Workbench;
  onClose: () => void;
}

/** The current turn's comment and mark, and its place in the tree. However it is closed, what was typed is kept. */
export function TurnDialog({ game, bench: { study, node, edit }, onClose }: Props) {
  const text = useText(analysisWords);
  const oldMark = node.nags.find(isMoveNag) ?? NO_MARK;
  const [prose, setProse] = useState(proseOf(node.comment));
  const [mark, setMark] = useState(oldMark);
  const [deleting, setDeleting] = useState(false);
  const depth = forksTo(study.tree, node.id).length;
  const doomed = subtree(study.tree, node.id).size;

  function annotate(tree: Tree): Tree {
    if (prose === proseOf(node.comment) && mark === oldMark) return tree;
    const others = node.nags.filter((nag) => !isMoveNag(nag));
    const nags = mark === NO_MARK ? others : [mark, ...others];
    return change(tree, node.id, { comment: withProse(node.comment, prose), nags });
  }

  function finish(then: (tree: Tree, id: NodeId) => Tree = (tree) => tree) {
    edit((tree) => then(annotate(tree), node.id));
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
        <textarea class="input" rows={3} value={prose} onInput={(event) => setProse(event.currentTarget.value)} />
      </label>
      {node.id !== ROOT && (
        <>
          <Segmented label={text.mark} options={MARKS} value={mark} onChange={setMark} />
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
