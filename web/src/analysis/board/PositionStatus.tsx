import { DraftBar, needsDraftBar } from '../../board/draft/DraftBar';
import type { Draft } from '../../board/draft/useDraft';
import type { GameModule } from '../../games/game';
import type { PositionState } from '../../games/view';
import { useLanguage, useText } from '../../i18n/language';
import { describeOutcome } from '../../i18n/outcomes';
import { useRevealed } from '../../ui/useRevealed';
import { FaultCard } from '../review/FaultCard';
import type { Reviewing } from '../review/useReview';
import { countReviewed, isFault, nextAmong } from '../review/verdicts';
import { proseOf } from '../tree/marks';
import { lineAfter, ROOT } from '../tree/tree';
import type { Workbench } from '../tree/workbench';
import { analysisWords } from '../words';

interface Props {
  game: GameModule;
  bench: Workbench;
  /** The position on the board, which for a moment may be that of the turn shown before. */
  state: PositionState | undefined;
  draft: Draft;
  review: Reviewing;
}

function Progress({ done, total, onStop }: { done: number; total: number; onStop: () => void }) {
  const text = useText(analysisWords);
  return (
    <div ref={useRevealed<HTMLDivElement>()} class="review-progress">
      <label class="small">
        {text.reviewing(done, total)}
        <progress value={done} max={total} />
      </label>
      <button type="button" class="button compact" onClick={onStop}>
        {text.stop}
      </button>
    </div>
  );
}

/** What there is to say of the position on the board. */
export function PositionStatus({ game, bench, state, draft, review }: Props) {
  const language = useLanguage();
  const { study, node } = bench;
  if (needsDraftBar(draft)) return <DraftBar game={game} draft={draft} />;
  if (review.progress) return <Progress {...review.progress} onStop={review.stop} />;

  const line = lineAfter(study.tree, ROOT);
  const fault = nextAmong(line, node.id, isFault);
  const toNextFault = fault === undefined || fault === node.id ? undefined : () => bench.show(fault);
  const severity = node.verdict?.severity;
  if (severity) return <FaultCard game={game} bench={bench} severity={severity} state={state} onNext={toNextFault} />;

  const flawless = line.length > 0 && countReviewed(line) === line.length && fault === undefined;
  const comment = proseOf(node);
  const outcome = state?.outcome ?? (study.ending?.at === node.id ? study.ending.outcome : null);
  const ended = outcome && describeOutcome(outcome, language, game);
  return (
    <div class="position-status">
      {comment && <p class="current-comment small">{comment}</p>}
      {ended ? (
        <p>
          <b>{ended.result}</b> <span class="muted small">{ended.reason}</span>
        </p>
      ) : (
        <p class="muted">{state?.toAct && game.words[language].toAct[state.toAct]}</p>
      )}
      {flawless && <span class="badge">{analysisWords[language].noFaults}</span>}
      {toNextFault && (
        <button type="button" class="button compact primary" onClick={toNextFault}>
          {node.id === line.at(-1)?.id ? analysisWords[language].firstFault : analysisWords[language].nextFault}
        </button>
      )}
    </div>
  );
}
