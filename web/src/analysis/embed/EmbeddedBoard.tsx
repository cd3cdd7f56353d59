import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { BoardFrame } from '../../board/BoardFrame';
import { otherSide } from '../../board/sides';
import { Stepper } from '../../board/tools/Stepper';
import { usePosition } from '../../board/usePosition';
import { gameOf } from '../../games';
import { useLanguage } from '../../i18n/language';
import { describeOutcome } from '../../i18n/outcomes';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { useTitle } from '../../ui/useTitle';
import type { Side } from '../../wire';
import { TreeView } from '../board/TreeView';
import { drawingsIn } from '../drawing/drawings';
import { playersIn, studyName } from '../names';
import { queryAt, type StudyDocument } from '../tree/document';
import { proseOf } from '../tree/marks';
import { endOfLine, ROOT } from '../tree/tree';
import { Workbench } from '../tree/workbench';
import { nodeIn } from './place';
import '../board/analysis.css';

interface Props {
  study: StudyDocument;
  query: Record<string, string>;
  wayOut: ComponentChildren;
}

/** The wheel scrolls the page that the board is in. A pinch, which comes with Control, still zooms. */
const leaveWheel = (event: WheelEvent) => event.ctrlKey || event.stopPropagation();

/** A study to step through. It runs no engine, and changes nothing. */
export function EmbeddedBoard({ study, query, wayOut }: Props) {
  const language = useLanguage();
  const game = gameOf(study.ruleset);
  const [bench] = useState(() => {
    const opened = new Workbench(study, () => undefined);
    opened.show(nodeIn(study.tree, query));
    return opened;
  });
  const [near, setNear] = useState<Side>(query.side === 'second' ? 'second' : 'first');
  const { node } = bench;
  const { state, current, error, retry } = usePosition(queryAt(study, node.id));
  const title = [studyName(study.tags), playersIn(study.tags, game, language)].filter(Boolean).join(' · ');
  const ended = study.ending && describeOutcome(study.ending.outcome, language, game);
  useTitle(title);
  const stepTo = {
    first: ROOT,
    previous: node.parent,
    next: node.children[0] ?? node.id,
    last: endOfLine(study.tree, node.id),
  };
  return (
    <div class="embed">
      <div class="embed-head">
        <h1>{title || game.words[language].name}</h1>
        {wayOut}
      </div>
      <div class="embed-board" onWheelCapture={leaveWheel}>
        {state && (
          <BoardFrame
            game={game}
            state={state}
            orientation={near}
            marks={current ? drawingsIn(node.comment, game.cellNames, state.view.board) : []}
          />
        )}
      </div>
      <div class="embed-moves">
        <ErrorNotice error={error} game={game} onRetry={retry} />
        {endOfLine(study.tree, ROOT) === ROOT ? (
          <p class="tree-comment">{proseOf(node)}</p>
        ) : (
          <TreeView game={game} bench={bench} />
        )}
        {ended && <p class="embed-result small">{ended.result}</p>}
      </div>
      <Stepper
        canGoBack={node.id !== ROOT}
        canGoOn={node.children.length > 0}
        onStep={(step) => bench.show(stepTo[step])}
        onFlip={game.flips ? () => setNear(otherSide(near)) : undefined}
      />
    </div>
  );
}
