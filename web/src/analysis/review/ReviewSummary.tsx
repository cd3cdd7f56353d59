import { sides } from '../../board/sides';
import type { GameModule } from '../../games/game';
import { useText } from '../../i18n/language';
import type { Severity, Side } from '../../wire';
import { SEVERITIES } from '../tree/marks';
import { lineAfter, ROOT, type TreeNode } from '../tree/tree';
import type { Workbench } from '../tree/workbench';
import { betterAtOnce } from './spoilers';
import type { Reviewing } from './useReview';
import { coverageOf, nextAmong } from './verdicts';
import { reviewWords } from './words';

interface Props {
  game: GameModule;
  bench: Workbench;
}

function Count({ game, bench, side, severity }: Props & { side: Side; severity: Severity }) {
  const line = lineAfter(bench.study.tree, ROOT);
  const counts = (node: TreeNode) => node.side === side && node.verdict?.severity === severity;
  const count = line.filter(counts).length;
  const next = nextAmong(line, bench.node.id, counts);
  const label = `${useText(game.words).sides[side]}: ${useText(reviewWords).counts[severity](count)}`;
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      disabled={next === undefined}
      onClick={() => next !== undefined && bench.show(next)}
    >
      <game.SideIcon side={side} />
      {count}
    </button>
  );
}

/** Each side's faults, counted; a count leads to the next fault of its kind. A partial review counts nothing. */
export function ReviewSummary({ review, ...props }: Props & { review: Reviewing }) {
  const text = useText(reviewWords);
  const line = lineAfter(props.bench.study.tree, ROOT);
  const { deep, done, whole } = coverageOf(line);
  if (done === 0) return null;
  if (!whole) {
    return (
      <div class="review-extent review-partial small">
        <span>{(deep ? text.partialDeep : text.partial)(done, line.length)}</span>
        <button type="button" class="button compact" onClick={review.start}>
          {text.finish}
        </button>
      </div>
    );
  }
  return (
    <>
      <div class="review-tallies">
        {SEVERITIES.map((severity) => (
          <div key={severity} class="review-tally" data-severity={severity}>
            <b>{text.tallies[severity]}</b>
            {sides.map((side) => (
              <Count key={side} {...props} side={side} severity={severity} />
            ))}
          </div>
        ))}
      </div>
      <div class="review-extent small">
        <label>
          <input
            type="checkbox"
            checked={betterAtOnce.get()}
            onChange={(event) => betterAtOnce.set(event.currentTarget.checked)}
          />
          {text.showBetter}
        </label>
        {deep ? (
          <span class="badge">{text.deep}</span>
        ) : (
          <button type="button" class="button compact" title={text.deepenHint} onClick={review.deepen}>
            {text.deep}
          </button>
        )}
      </div>
    </>
  );
}
