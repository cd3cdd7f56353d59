import type { ComponentChild } from 'preact';
import { useMemo } from 'preact/hooks';
import { useCurrentInSight } from '../board/moves/useCurrentInSight';
import { boardWords } from '../board/words';
import type { GameModule } from '../games/game';
import { useText } from '../i18n/language';
import { proseOf, severityOf, signOf } from './marks';
import { lineAfter, nodeAt, ROOT, siblingsOf, type NodeId, type Tree, type TreeNode } from './tree';
import type { Workbench } from './useWorkbench';
import { analysisWords } from './words';
import '../board/moves/move-box.css';
import './tree.css';

interface View {
  game: GameModule;
  tree: Tree;
  current: NodeId;
  show: (id: NodeId) => void;
}

function comment(key: string, text: string): ComponentChild[] {
  const prose = proseOf(text);
  if (!prose) return [];
  return [
    <p key={key} class="tree-comment">
      {prose}
    </p>,
  ];
}

function turnButton({ game, tree, current, show }: View, node: TreeNode, number: string) {
  const isTabStop = node.id === current || (current === ROOT && node.id === nodeAt(tree, ROOT).children[0]);
  return (
    <button
      key={node.id}
      type="button"
      aria-current={node.id === current ? 'step' : undefined}
      tabIndex={isTabStop ? 0 : -1}
      data-severity={severityOf(node)}
      onClick={() => show(node.id)}
    >
      {number && <span class="move-number">{number}</span>}
      <game.TurnLabel label={node.label} side={node.side} />
      {node.nags.length > 0 && <b>{node.nags.map(signOf).join(' ')}</b>}
    </button>
  );
}

/** A line as running text, broken by comments and by its variations. `before` is the number of the move before it. */
function lineItems(view: View, line: TreeNode[], before: number): ComponentChild[] {
  const { tree } = view;
  let number = before;
  let interrupted = true;
  return line.flatMap((node) => {
    const previous = number;
    if (node.side === 'first' || nodeAt(tree, node.parent).side === 'second') number++;
    const [main, ...others] = siblingsOf(tree, node);
    const variations = (main === node.id ? others : []).map((id) => (
      <div key={`line ${id}`} class="tree-line">
        {lineItems(view, [nodeAt(tree, id), ...lineAfter(tree, id)], previous)}
      </div>
    ));
    const resumed = interrupted ? `${number}…` : '';
    const after = [...comment(`after ${node.id}`, node.comment), ...variations];
    interrupted = after.length > 0;
    return [
      ...comment(`before ${node.id}`, node.intro),
      turnButton(view, node, node.side === 'first' ? `${number}.` : resumed),
      ...after,
    ];
  });
}

/** The moves with their comments and variations. It is one tab stop; Up and Down choose among the turns of one place. */
export function TreeView({ game, bench: { study, node, show } }: { game: GameModule; bench: Workbench }) {
  const { tree } = study;
  const text = useText(analysisWords);
  const box = useCurrentInSight([node.id, tree]);
  const items = useMemo(
    () => lineItems({ game, tree, current: node.id, show }, lineAfter(tree, ROOT), 0),
    [game, tree, node.id],
  );

  function onKeyDown(event: KeyboardEvent) {
    const siblings = siblingsOf(tree, node);
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const next = step && siblings[siblings.indexOf(node.id) + step];
    if (next === undefined) return;
    event.preventDefault();
    show(next);
  }

  return (
    <div ref={box} class="move-box tree" role="group" aria-label={useText(boardWords).moves} onKeyDown={onKeyDown}>
      {comment('start', nodeAt(tree, ROOT).comment)}
      {items.length > 0 ? items : <p class="tree-comment muted">{text.noMoves}</p>}
    </div>
  );
}
