import { useSignal } from '@preact/signals';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { BoardLayout } from '../../board/BoardLayout';
import { useDraft } from '../../board/draft/useDraft';
import { marksOfMoves } from '../../board/marks';
import { otherSide } from '../../board/sides';
import { Stepper } from '../../board/tools/Stepper';
import { usePosition } from '../../board/usePosition';
import { gameOf } from '../../games';
import type { Mark } from '../../games/view';
import { useText } from '../../i18n/language';
import { rewriteAddress } from '../../routing/navigation';
import { choice } from '../../setting';
import { announce } from '../../ui/announcer';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { useTitle } from '../../ui/useTitle';
import type { BestLinesLine } from '../../wire';
import { savedAddress } from '../addresses';
import { DrawableBoard } from '../drawing/DrawableBoard';
import { EngineLinesPanel } from '../engine/EngineLinesPanel';
import { EvaluationBar } from '../engine/EvaluationBar';
import { useEngineLines } from '../engine/useEngineLines';
import { studyName } from '../names';
import { StudyName } from '../naming/StudyName';
import type { Opening } from '../opening';
import { ChanceGraph } from '../review/ChanceGraph';
import { ReviewSummary } from '../review/ReviewSummary';
import { useFaultMarks } from '../review/useFaultMarks';
import { useReview } from '../review/useReview';
import { countReviewed } from '../review/verdicts';
import { SaveNotice, SaveStatus } from '../saving/SaveStatus';
import { useLatestVersion } from '../saving/useLatestVersion';
import { queryAt, toStudy } from '../tree/document';
import { endOfLine, lineAfter, ROOT } from '../tree/tree';
import { Workbench } from '../tree/workbench';
import { analysisWords } from '../words';
import { AnalysisTools, type OpenDialog } from './AnalysisTools';
import { PositionStatus } from './PositionStatus';
import { TreeView } from './TreeView';
import { afterDraft, turnOf } from './turns';
import './analysis.css';
import '../review/review.css';

const engineOn = choice('engine', [true, false], true);

/** A cell that two lines share is drawn once, for the better of them. */
function arrowsOf(lines: BestLinesLine[]): Mark[] {
  const marks = lines.flatMap(({ moves }, index) => marksOfMoves(moves, index === 0 ? 'best' : 'good'));
  return marks.filter(
    (mark, index) => marks.findIndex(({ cell, to }) => cell === mark.cell && to === mark.to) === index,
  );
}

/** The last value that there was, so that the board does not jump back while the next position loads. */
function useLatest<T>(value: T | undefined): T | undefined {
  const latest = useRef(value);
  latest.current = value ?? latest.current;
  return latest.current;
}

export function AnalysisBoard({
  study: initial,
  autosave,
  borrowed,
  played,
  reviewAtOnce,
}: Opening & { reviewAtOnce?: boolean }) {
  const text = useText(analysisWords);
  const game = gameOf(initial.ruleset);
  const title = `${text.title} · ${useText(game.words).name}`;
  const [bench] = useState(() => new Workbench(initial, (edited, kind) => autosave.change(toStudy(edited), kind)));
  const { study, node } = bench;
  const [near, setNear] = useState(played?.side ?? 'first');
  const dialog = useSignal<OpenDialog>(null);
  const query = queryAt(study, node.id);
  const position = usePosition(query);
  const state = position.current ? position.state : undefined;
  const draft = useDraft(query, {
    keepAs: `analysis/${game.id}`,
    onTurn({ actions, after }) {
      if (state?.toAct) bench.play([turnOf(actions, after, state.toAct)]);
    },
  });
  const review = useReview(bench, game.id, () => {
    autosave.saveNow();
    announce(text.reviewReady);
  });
  useLatestVersion(bench, autosave, review.progress !== null || dialog.value !== null);
  const on = engineOn.get();
  const drafted = { ...query, actions: [...query.actions, ...draft.actions] };
  const faultMarks = useFaultMarks(bench, state);
  // The engine's arrows would be taken for the review's, so it rests while a fault is shown.
  const explaining = faultMarks !== undefined && draft.actions.length === 0;
  const consulting = !explaining && !review.progress;
  const engine = useEngineLines(game.id, on && consulting && state?.toAct && draft.stage === 'open' ? drafted : null);
  const shown = useLatest(draft.state ?? state);
  const line = lineAfter(study.tree, ROOT);
  const savedId = autosave.state.value.place?.id;
  useTitle(studyName(study.tags) || title);

  useEffect(() => {
    if (reviewAtOnce && countReviewed(line) < line.length) review.start();
  }, []);

  // From the first change on, a reload or a step back opens the saved analysis. A game's own address does so anyway.
  useLayoutEffect(() => {
    if (savedId && !played) rewriteAddress(savedAddress(savedId), null);
  }, [savedId]);

  const flip = game.flips ? () => setNear(otherSide(near)) : undefined;
  const advice = explaining ? faultMarks : arrowsOf(engine.lines);
  const stepTo = {
    first: ROOT,
    previous: node.parent,
    next: node.children[0] ?? node.id,
    last: endOfLine(study.tree, node.id),
  };

  return (
    <BoardLayout
      title={title}
      above={
        <>
          <StudyName name={studyName(study.tags)} onRename={() => (dialog.value = 'name')} />
          <EvaluationBar game={game} bench={bench} best={engine.lines[0]} outcome={shown?.outcome} />
          <SaveStatus autosave={autosave} borrowed={borrowed !== undefined} />
        </>
      }
      board={
        shown && (
          <DrawableBoard
            game={game}
            bench={bench}
            atTurn={state}
            state={shown}
            orientation={near}
            onAction={state?.toAct ? draft.play : undefined}
            marks={[...advice, ...draft.marks]}
          />
        )
      }
      below={(review.progress || line.some(({ evaluation }) => evaluation !== null)) && <ChanceGraph bench={bench} />}
      status={
        <>
          <ErrorNotice error={position.error} game={game} onRetry={position.retry} />
          <SaveNotice autosave={autosave} onExport={() => (dialog.value = 'share')} />
          <ErrorNotice error={review.error} game={game} onRetry={review.start} />
          <PositionStatus game={game} bench={bench} state={shown} draft={draft} review={review} />
        </>
      }
      controls={
        <>
          <AnalysisTools
            game={game}
            bench={bench}
            state={state}
            review={review}
            autosave={autosave}
            borrowed={borrowed}
            dialog={dialog}
            near={near}
            onFlip={flip}
          />
          <Stepper
            canGoBack={node.id !== ROOT}
            canGoOn={node.children.length > 0}
            onStep={(step) => bench.show(stepTo[step])}
            onFlip={flip}
          />
        </>
      }
    >
      {!review.progress && <ReviewSummary game={game} bench={bench} onFinish={review.start} />}
      {consulting && (
        <EngineLinesPanel
          game={game}
          engine={engine}
          from={drafted}
          on={on}
          idle={shown?.toAct === null}
          onSwitch={(value) => engineOn.set(value)}
          onPlay={(turns) => bench.play(afterDraft(draft, turns))}
        />
      )}
      <TreeView game={game} bench={bench} />
    </BoardLayout>
  );
}
