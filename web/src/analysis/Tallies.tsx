import type { Side } from '../api/view';
import { sides } from '../board/sides';
import type { GameModule } from '../games/game';
import { useText } from '../i18n/language';
import { SEVERITIES, severityOf, type Severity } from './marks';
import { lineAfter, ROOT, type TreeNode } from './tree';
import type { Workbench } from './useWorkbench';
import { nextAmong } from './verdicts';
import { analysisWords } from './words';

interface Props {
  game: GameModule;
  bench: Workbench;
}

function Count({ game, bench, side, severity }: Props & { side: Side; severity: Severity }) {
  const line = lineAfter(bench.study.tree, ROOT);
  const counts = (node: TreeNode) => node.side === side && severityOf(node) === severity;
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

/** Each side's faults, counted. A count leads to the next fault of its kind. */
export function Tallies(props: Props) {
  const text = useText(analysisWords);
  return (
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
  );
}
