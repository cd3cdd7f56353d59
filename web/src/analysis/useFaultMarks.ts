import type { Cause } from '../api/analysis';
import type { Mark, PositionState } from '../api/view';
import { marksOfMoves } from '../board/marks';
import { usePosition } from '../board/usePosition';
import { queryAt } from './document';
import type { Workbench } from './useWorkbench';
import { betterThan } from './verdicts';

function marksOfCause(cause: Cause | null): Mark[] {
  const [cell, to] = cause?.cells ?? [];
  return cell === undefined ? [] : [{ kind: 'threat', cell, to }];
}

/** At a turn that a review has faulted: that turn, the better one and the cause. Elsewhere, nothing. */
export function useFaultMarks({ study, node }: Workbench, state: PositionState | undefined): Mark[] | undefined {
  const better = betterThan(study.tree, node);
  const instead = usePosition(better ? queryAt(study, better.id) : null);
  if (!better) return undefined;
  if (!state || !instead.state || !instead.current) return [];
  return [
    ...marksOfMoves(state.view.lastTurn, 'mistake'),
    ...marksOfCause(node.cause),
    ...marksOfMoves(instead.state.view.lastTurn, 'best'),
  ];
}
