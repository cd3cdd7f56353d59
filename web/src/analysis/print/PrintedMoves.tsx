import { type ComponentChild, Fragment } from 'preact';
import type { GameModule } from '../../games/game';
import { useLanguage, useText } from '../../i18n/language';
import type { Language } from '../../i18n/messages';
import { describeCause } from '../review/reasons';
import { reviewWords } from '../review/words';
import { proseOf, signOf } from '../tree/marks';
import {
  alternativesTo,
  lineAfter,
  nodeAt,
  numberAfter,
  ROOT,
  type NodeId,
  type Tree,
  type TreeNode,
} from '../tree/tree';
import { analysisWords } from '../words';
import { printWords } from './words';

interface Props {
  game: GameModule;
  tree: Tree;
  /** The address of each diagram's image. */
  diagrams: ReadonlyMap<NodeId, string>;
}

function Diagram({ src, children }: { src: string | undefined; children: ComponentChild }) {
  if (!src) return null;
  return (
    <figure>
      <img src={src} alt="" />
      <figcaption>{children}</figcaption>
    </figure>
  );
}

const remark = (prose: string) => prose && <span class="printed-remark">{prose} </span>;

/** What a review found, in the reader's language. */
function faultOf({ verdict }: TreeNode, game: GameModule, language: Language): string {
  if (!verdict?.severity) return '';
  const severity = `${reviewWords[language].severities[verdict.severity]}.`;
  return verdict.cause ? `${severity} ${describeCause(verdict.cause, game, language)}` : severity;
}

/** A line as a book prints it. `before` is the number of the move before it. */
function Line({ line, before, main, ...shared }: Props & { line: TreeNode[]; before: number; main: boolean }) {
  const { game, tree, diagrams } = shared;
  const language = useLanguage();
  const text = printWords[language];
  let number = before;
  let interrupted = true;
  const turns = line.map((node) => {
    const previous = number;
    number = numberAfter(tree, node, previous);
    const turn = (numbered: boolean) => (
      <span class="printed-turn" data-side={node.side} data-numbered={numbered || undefined}>
        {(numbered || node.side === 'first') && (
          <span class="printed-number">{node.side === 'first' ? `${number}.` : `${number}…`}&nbsp;</span>
        )}
        <game.TurnLabel label={node.label} side={node.side} />
        {node.nags.map(signOf).join(' ')}
      </span>
    );
    const prose = [faultOf(node, game, language), ...[node, ...node.asides].map(proseOf)].filter(Boolean).join(' ');
    const variations = alternativesTo(tree, node);
    const played = turn(interrupted);
    interrupted = prose !== '' || variations.length > 0 || diagrams.has(node.id);
    return (
      <Fragment key={node.id}>
        {remark(proseOf({ comment: node.intro }))}
        {played} {remark(prose)}
        <Diagram src={diagrams.get(node.id)}>
          {main ? text.after : text.inVariation} {turn(true)}
        </Diagram>
        {variations.map((head) => (
          <Line key={head.id} {...shared} line={[head, ...lineAfter(tree, head.id)]} before={previous} main={false} />
        ))}
      </Fragment>
    );
  });
  return (
    <div class={main ? 'printed-main' : 'printed-variation'} data-game={game.id}>
      {turns}
    </div>
  );
}

/** The moves with their comments, variations and diagrams. */
export function PrintedMoves(props: Props) {
  const { tree, diagrams } = props;
  return (
    <>
      <Diagram src={diagrams.get(ROOT)}>{useText(analysisWords).startingPosition}</Diagram>
      <p>{remark(proseOf(nodeAt(tree, ROOT)))}</p>
      <Line {...props} line={lineAfter(tree, ROOT)} before={0} main />
    </>
  );
}
