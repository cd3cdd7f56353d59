import { DraftBar, needsDraftBar } from '../../board/draft/DraftBar';
import type { Draft } from '../../board/draft/useDraft';
import type { GameModule } from '../../games/game';
import type { PositionState } from '../../games/view';
import { useLanguage, useText } from '../../i18n/language';
import { describeOutcome } from '../../i18n/outcomes';
import { useRevealed } from '../../ui/useRevealed';
import type { Side } from '../../wire';
import { DetourCard } from '../review/DetourCard';
import { FaultCard } from '../review/FaultCard';
import type { ReviewProgress } from '../review/runReview';
import { SlideCard } from '../review/SlideCard';
import type { MistakeStudy } from '../review/useMistake';
import type { Reviewing } from '../review/useReview';
import { coverageOf, isRemarked, nextAmong, slidesOf } from '../review/verdicts';
import { reviewWords } from '../review/words';
import { proseOf } from '../tree/marks';
import { lineAfter, ROOT } from '../tree/tree';
import type { Workbench } from '../tree/workbench';

interface Props {
  game: GameModule;
  bench: Workbench;
  /** The position on the board, which for a moment may be that of the turn shown before. */
  state: PositionState | undefined;
  draft: Draft;
  review: Reviewing;
  fault: MistakeStudy | undefined;
  own: Side | undefined;
}

function Progress({ done, total, deep, onStop }: ReviewProgress & { onStop: () => void }) {
  const text = useText(reviewWords);
  return (
    <div ref={useRevealed<HTMLDivElement>()} class="review-progress">
      <label class="small">
        {(deep ? text.reviewingDeep : text.reviewing)(done, total)}
        <progress value={done} max={total} />
      </label>
      <button type="button" class="button compact" onClick={onStop}>
        {text.stop}
      </button>
    </div>
  );
}

/** What there is to say of the position on the board. */
export function PositionStatus({ game, bench, state, draft, review, fault, own }: Props) {
  const language = useLanguage();
  const { study, node } = bench;
  if (needsDraftBar(draft)) return <DraftBar game={game} draft={draft} />;
  if (review.progress && !fault?.detour) return <Progress {...review.progress} onStop={review.stop} />;

  const line = lineAfter(study.tree, ROOT);
  const next = nextAmong(line, node.id, isRemarked);
  const toNextFault = next === undefined || next === node.id ? undefined : () => bench.show(next);
  const card = { game, bench, own, onNext: toNextFault };
  if (fault?.detour) return <DetourCard {...card} fault={fault} detour={fault.detour} />;
  if (fault) return <FaultCard {...card} fault={fault} state={state} />;
  const place = line.indexOf(node);
  const slide = slidesOf(line).find(({ first, last }) => first <= place && place <= last);
  if (slide) return <SlideCard {...card} line={line} slide={slide} />;

  const flawless = coverageOf(line).whole && next === undefined;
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
      {flawless && <span class="badge">{reviewWords[language].noFaults}</span>}
      {toNextFault && (
        <button type="button" class="button compact primary" onClick={toNextFault}>
          {node.id === line.at(-1)?.id ? reviewWords[language].firstFault : reviewWords[language].nextFault}
        </button>
      )}
    </div>
  );
}
