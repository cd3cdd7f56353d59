import type { ComponentChild } from 'preact';
import { useMemo } from 'preact/hooks';
import { useCurrentInSight } from '../../board/moves/useCurrentInSight';
import { pointAt, stopPointing, turnUnder } from '../../board/pointing/pointed';
import { boardWords } from '../../board/words';
import type { GameModule } from '../../games/game';
import { useText } from '../../i18n/language';
import { queryAt } from '../tree/document';
import { proseOf, severityOf, signOf } from '../tree/marks';
import {
  alternativesTo,
  lineAfter,
  nodeAt,
  numberAfter,
  ROOT,
  siblingsOf,
  type NodeId,
  type Tree,
  type TreeNode,
} from '../tree/tree';
import type { Workbench } from '../tree/workbench';
import { analysisWords } from '../words';
import '../../board/moves/move-box.css';
import './tree.css';

interface View {
  game: GameModule;
  tree: Tree;
  current: NodeId;
  hidden: NodeId[];
  show: (id: NodeId) => void;
}

interface Props {
  game: GameModule;
  bench: Workbench;
  /** The first turns of variations to leave out. */
  hidden?: NodeId[];
}

const NONE: NodeId[] = [];

function comment(key: string, prose: string): ComponentChild[] {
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
      data-turn={node.id}
      data-side={node.side}
      data-severity={severityOf(node)}
      onClick={() => show(node.id)}
    >
      {number && <span class="move-number">{number}</span>}
      <game.TurnLabel label={node.label} side={node.side} />
      {node.nags.length > 0 && <b>{node.nags.map(signOf).join(' ')}</b>}
    </button>
  );
}

/** A line's turns, broken by comments and by its variations. `before` is the number of the move before it. */
function lineItems(view: View, line: TreeNode[], before: number): ComponentChild[] {
  const { tree } = view;
  let number = before;
  let interrupted = true;
  return line.flatMap((node) => {
    const previous = number;
    number = numberAfter(tree, node, previous);
    const variations = alternativesTo(tree, node)
      .filter(({ id }) => !view.hidden.includes(id))
      .map((head) => (
        <div key={`line ${head.id}`} class="tree-line">
          {lineItems(view, [head, ...lineAfter(tree, head.id)], previous)}
        </div>
      ));
    const asides = node.asides.flatMap((aside) => comment(`aside ${node.id} ${aside.place}`, proseOf(aside)));
    const resumed = interrupted ? `${number}…` : '';
    const after = [...comment(`after ${node.id}`, proseOf(node)), ...asides, ...variations];
    interrupted = after.length > 0;
    return [
      ...comment(`before ${node.id}`, proseOf({ comment: node.intro })),
      turnButton(view, node, node.side === 'first' ? `${number}.` : resumed),
      ...after,
    ];
  });
}

/** The moves with their comments and variations. It is one tab stop; Up and Down choose among the turns of one place. */
export function TreeView({ game, bench, hidden = NONE }: Props) {
  const { study, node } = bench;
  const show = (id: NodeId) => bench.show(id);
  const { tree } = study;
  const text = useText(analysisWords);
  const box = useCurrentInSight([node.id, tree]);
  const items = useMemo(
    () => lineItems({ game, tree, current: node.id, hidden, show }, lineAfter(tree, ROOT), 0),
    [game, tree, node.id, hidden],
  );

  function onKeyDown(event: KeyboardEvent) {
    const siblings = siblingsOf(tree, node).filter((id) => !hidden.includes(id));
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const next = step && siblings[siblings.indexOf(node.id) + step];
    if (next === undefined) return;
    event.preventDefault();
    show(next);
  }

  function onPointerMove(event: PointerEvent) {
    const id = turnUnder(event);
    pointAt(event, id === null || id === node.id ? null : queryAt(study, id));
  }

  return (
    <div
      ref={box}
      class="move-box tree"
      role="group"
      aria-label={useText(boardWords).moves}
      data-game={game.id}
      onKeyDown={onKeyDown}
      onPointerMove={onPointerMove}
      onPointerLeave={stopPointing}
    >
      {comment('start', proseOf(nodeAt(tree, ROOT)))}
      {items.length > 0 ? items : <p class="tree-comment muted">{text.noMoves}</p>}
    </div>
  );
}
