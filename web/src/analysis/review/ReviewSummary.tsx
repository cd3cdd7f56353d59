import { sides } from '../../board/sides';
import type { GameModule } from '../../games/game';
import { useText } from '../../i18n/language';
import type { Severity, Side } from '../../wire';
import { SEVERITIES } from '../tree/marks';
import { lineAfter, ROOT, type TreeNode } from '../tree/tree';
import type { Workbench } from '../tree/workbench';
import { analysisWords } from '../words';
import { countReviewed, nextAmong } from './verdicts';

interface Props {
  game: GameModule;
  bench: Workbench;
}

function Count({ game, bench, side, severity }: Props & { side: Side; severity: Severity }) {
  const line = lineAfter(bench.study.tree, ROOT);
  const counts = (node: TreeNode) => node.side === side && node.verdict?.severity === severity;
  const count = line.filter(counts).length;
  const next = nextAmong(line, bench.node.id, counts);
  const label = `${useText(game.words).sides[side]}: ${useText(analysisWords).counts[severity](count)}`;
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

/** Each side's faults, counted, and whether that is of the whole game. A count leads to the next fault of its kind. */
export function ReviewSummary({ onFinish, ...props }: Props & { onFinish: () => void }) {
  const text = useText(analysisWords);
  const line = lineAfter(props.bench.study.tree, ROOT);
  const reviewed = countReviewed(line);
  if (reviewed === 0) return null;
  return (
    <>
      {reviewed < line.length && (
        <div class="review-partial small">
          <span>{text.partialReview(reviewed, line.length)}</span>
          <button type="button" class="button compact" onClick={onFinish}>
            {text.finishReview}
          </button>
        </div>
      )}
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
    </>
  );
}
