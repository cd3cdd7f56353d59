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
import { Explorer } from '../explorer/Explorer';
import { studyName } from '../names';
import { StudyName } from '../naming/StudyName';
import type { Opening } from '../opening';
import { ChanceGraph } from '../review/ChanceGraph';
import { sideByName } from '../review/ownSide';
import { rememberedMistake } from '../review/returning';
import { ReviewSummary } from '../review/ReviewSummary';
import { useFaultMarks } from '../review/useFaultMarks';
import { useMistake } from '../review/useMistake';
import { useReview } from '../review/useReview';
import { lacksVerdicts, worstFault } from '../review/verdicts';
import { reviewWords } from '../review/words';
import { SaveNotice, SaveStatus } from '../saving/SaveStatus';
import { useLatestVersion } from '../saving/useLatestVersion';
import { queryAt, toStudy } from '../tree/document';
import { lineAfter, ROOT } from '../tree/tree';
import { Workbench } from '../tree/workbench';
import { analysisWords } from '../words';
import { AnalysisTools, type OpenDialog } from './AnalysisTools';
import { PositionStatus } from './PositionStatus';
import { stepsOf } from './steps';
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
  afterTurns,
  played,
  reviewAtOnce,
}: Opening & { reviewAtOnce?: boolean }) {
  const text = useText(analysisWords);
  const game = gameOf(initial.ruleset);
  const title = `${text.title} · ${useText(game.words).name}`;
  const ready = useText(reviewWords).ready;
  const own = played ? played.own : sideByName(initial.tags);
  const [bench] = useState(() => {
    const opened = new Workbench(initial, (edited, kind) => autosave.change(toStudy(edited), kind), afterTurns);
    const turns = lineAfter(initial.tree, ROOT);
    const returning = rememberedMistake();
    const first = returning
      ? turns[returning.mistake - 1]
      : reviewAtOnce && !lacksVerdicts(turns) && worstFault(turns, own);
    if (first) opened.show(first.id);
    return opened;
  });
  const { study, node } = bench;
  const [near, setNear] = useState(own ?? 'first');
  const dialog = useSignal<OpenDialog>(null);
  const { fault, spoilers } = useMistake(bench);
  const detour = fault?.detour;
  const query = fault?.query ?? queryAt(study, node.id);
  const position = usePosition(query);
  const state = position.current ? position.state : undefined;
  const draft = useDraft(query, {
    keepAs: `analysis/${game.id}`,
    onTurn({ actions, after }) {
      if (!state?.toAct) return;
      const turn = turnOf(actions, after, state.toAct);
      if (detour) fault.tryTurn?.(turn);
      else bench.play([turn]);
    },
  });
  const review = useReview(bench, game.id, (moved) => {
    autosave.saveNow();
    announce(ready);
    const worst = worstFault(lineAfter(bench.study.tree, ROOT), own);
    if (worst && !moved) bench.show(worst.id);
  });
  useLatestVersion(bench, autosave, review.progress !== null || dialog.value !== null);
  const on = engineOn.get();
  const drafted = { ...query, actions: [...query.actions, ...draft.actions] };
  const faultMarks = useFaultMarks(fault);
  // The engine's arrows would be taken for the review's, so it rests while a fault is shown.
  const explaining = faultMarks !== undefined && draft.actions.length === 0;
  const consulting = !explaining && !detour && !review.progress;
  const engine = useEngineLines(game.id, on && consulting && state?.toAct && draft.stage === 'open' ? drafted : null);
  const shown = useLatest(draft.state ?? state);
  const line = lineAfter(study.tree, ROOT);
  const savedId = autosave.state.value.place?.id;
  useTitle(studyName(study.tags) || title);

  useEffect(() => {
    if (reviewAtOnce && lacksVerdicts(line)) review.start();
  }, []);

  // From the first change on, a reload or a step back opens the saved analysis. A game's own address does so anyway.
  useLayoutEffect(() => {
    if (savedId && !played) rewriteAddress(savedAddress(savedId), rememberedMistake());
  }, [savedId]);

  const flip = game.flips ? () => setNear(otherSide(near)) : undefined;
  const advice = explaining ? faultMarks : arrowsOf(engine.lines);
  const movable = state?.toAct && (!detour || fault.tryTurn);

  return (
    <BoardLayout
      title={title}
      above={
        <>
          <StudyName name={studyName(study.tags)} onRename={() => (dialog.value = 'name')} />
          <EvaluationBar
            game={game}
            bench={bench}
            best={engine.lines[0]}
            outcome={shown?.outcome}
            aside={detour !== undefined}
          />
          <SaveStatus autosave={autosave} borrowed={borrowed !== undefined} />
        </>
      }
      board={
        shown && (
          <DrawableBoard
            game={game}
            bench={bench}
            atTurn={detour ? undefined : state}
            state={shown}
            orientation={near}
            onAction={movable ? draft.play : undefined}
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
          <PositionStatus
            game={game}
            bench={bench}
            state={shown}
            draft={draft}
            review={review}
            fault={fault}
            own={own}
          />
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
          <Stepper {...stepsOf(bench, fault)} onFlip={flip} />
        </>
      }
    >
      {!review.progress && <ReviewSummary game={game} bench={bench} review={review} />}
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
      {consulting && <Explorer game={game} bench={bench} state={state} />}
      <TreeView game={game} bench={bench} hidden={spoilers} />
    </BoardLayout>
  );
}
