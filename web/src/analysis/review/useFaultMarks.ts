import { marksOfMoves } from '../../board/marks';
import { usePosition } from '../../board/usePosition';
import type { Mark, PositionState } from '../../games/view';
import type { Cause } from '../../wire';
import { queryAt } from '../tree/document';
import type { Workbench } from '../tree/workbench';
import { betterThan, isFault } from './verdicts';

function marksOfCause(cause: Cause | null | undefined): Mark[] {
  const [cell, to] = cause?.cells ?? [];
  return cell === undefined ? [] : [{ kind: 'threat', cell, to }];
}

/** At a turn that a review has faulted: that turn, the better one and the cause. Elsewhere, nothing. */
export function useFaultMarks({ study, node }: Workbench, state: PositionState | undefined): Mark[] | undefined {
  const better = betterThan(study.tree, node);
  const instead = usePosition(better ? queryAt(study, better.id) : null);
  if (!isFault(node)) return undefined;
  if (!state) return [];
  return [
    ...marksOfMoves(state.view.lastTurn, 'mistake'),
    ...marksOfCause(node.verdict?.cause),
    ...marksOfMoves(instead.current ? (instead.state?.view.lastTurn ?? []) : [], 'best'),
  ];
}
