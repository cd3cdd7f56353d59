import { useEffect, useRef, useState } from 'preact/hooks';
import type { EngineLine } from '../api/analysis';
import type { Mark, Side } from '../api/view';
import { BoardFrame } from '../board/BoardFrame';
import { BoardLayout } from '../board/BoardLayout';
import { marksOfMoves } from '../board/marks';
import { otherSide } from '../board/sides';
import { Stepper } from '../board/tools/Stepper';
import { useDraft } from '../board/draft/useDraft';
import { usePosition } from '../board/usePosition';
import { gameOf } from '../games';
import { useText } from '../i18n/language';
import { choice } from '../setting';
import { announce } from '../ui/announcer';
import { ErrorNotice } from '../ui/ErrorNotice';
import { useTitle } from '../ui/useTitle';
import { AnalysisTools } from './AnalysisTools';
import { ChanceGraph } from './ChanceGraph';
import { queryAt, type StudyDocument } from './document';
import { EngineLinesPanel } from './EngineLinesPanel';
import { EvaluationBar } from './EvaluationBar';
import { Standing } from './Standing';
import { Tallies } from './Tallies';
import { endOfLine, ROOT } from './tree';
import { TreeView } from './TreeView';
import { afterDraft, turnOf } from './turns';
import { useEngineLines } from './useEngineLines';
import { useFaultMarks } from './useFaultMarks';
import { useReview } from './useReview';
import { useSaving, type Stored } from './useSaving';
import { useWorkbench } from './useWorkbench';
import { isReviewed } from './verdicts';
import { analysisWords } from './words';
import './analysis.css';
import './review.css';

export interface Opening {
  study: StudyDocument;
  stored?: Stored;
  /** The side to show nearest. */
  side?: Side;
  reviewAtOnce?: boolean;
}

const engineOn = choice('engine', [true, false], true);

/** A cell that two lines share is drawn once, for the better of them. */
function arrowsOf(lines: EngineLine[]): Mark[] {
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

export function AnalysisBoard({ study: initial, stored, side = 'first', reviewAtOnce }: Opening) {
  const text = useText(analysisWords);
  const game = gameOf(initial.ruleset);
  const title = `${text.title} · ${useText(game.words).name}`;
  const bench = useWorkbench(initial);
  const { study, node } = bench;
  const [near, setNear] = useState(side);
  const query = queryAt(study, node.id);
  const position = usePosition(query);
  const state = position.current ? position.state : undefined;
  const draft = useDraft(query, {
    onTurn({ actions, after }) {
      if (state?.toAct) bench.play([turnOf(actions, after, state.toAct)]);
    },
  });
  const review = useReview(bench, () => announce(text.reviewReady));
  const saving = useSaving(study, stored ?? null, review.progress !== null);
  const on = engineOn.get();
  const drafted = { ...query, actions: [...(query.actions ?? []), ...draft.actions] };
  const faultMarks = useFaultMarks(bench, state);
  // The engine's arrows would be taken for the review's, so it rests while a fault is shown.
  const explaining = faultMarks !== undefined && draft.actions.length === 0;
  const consulting = !explaining && !review.progress;
  const engine = useEngineLines(on && consulting && state?.toAct && draft.stage === 'open' ? drafted : null);
  const shown = useLatest(draft.state ?? state);
  const reviewed = isReviewed(study.tree);
  useTitle(title);

  useEffect(() => {
    if (reviewAtOnce && !reviewed) review.start();
  }, []);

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
      above={<EvaluationBar game={game} bench={bench} best={engine.lines[0]} outcome={shown?.outcome} />}
      board={
        shown && (
          <BoardFrame
            game={game}
            state={shown}
            orientation={near}
            onAction={state?.toAct ? draft.play : undefined}
            marks={[...advice, ...draft.marks]}
          />
        )
      }
      below={(reviewed || review.progress) && <ChanceGraph bench={bench} />}
      status={
        <>
          <ErrorNotice error={position.error} game={game} onRetry={position.retry} />
          <ErrorNotice error={saving.mine ? saving.error : null} onRetry={saving.save} />
          <ErrorNotice error={review.error} game={game} onRetry={review.start} />
          <Standing game={game} bench={bench} state={shown} draft={draft} review={review} />
        </>
      }
      controls={
        <>
          <AnalysisTools game={game} bench={bench} state={state} review={review} saving={saving} onFlip={flip} />
          <Stepper
            canGoBack={node.id !== ROOT}
            canGoOn={node.children.length > 0}
            onStep={(step) => bench.show(stepTo[step])}
            onFlip={flip}
          />
        </>
      }
    >
      {reviewed && !review.progress && <Tallies game={game} bench={bench} />}
      {consulting && (
        <EngineLinesPanel
          game={game}
          engine={engine}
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
