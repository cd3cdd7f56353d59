import { marksOfMoves } from '../../board/marks';
import { usePosition } from '../../board/usePosition';
import type { Mark } from '../../games/view';
import type { LabelledTurn, Move } from '../../wire';
import { marksOfReason, type Mistake } from './mistakes';
import type { MistakeStudy } from './useMistake';

type Turns = (LabelledTurn | undefined)[];

/** The moves of the last of some turns from before a mistake, once they are known. */
function useMoves(mistake: Mistake | undefined, turns: Turns | false): readonly Move[] {
  const notations = (turns || []).flatMap((turn) => turn?.turn ?? []);
  const line = turns && notations.length === turns.length ? mistake?.line : undefined;
  const { state, current } = usePosition(line ? { ...line, actions: [...line.actions, ...notations] } : null);
  return (current && state?.view.lastTurn) || [];
}

/** At a fault: the turn, its reason, the threat, and the better turn once it may be told. Elsewhere, nothing. */
export function useFaultMarks(fault: MistakeStudy | undefined): Mark[] | undefined {
  const { mistake, detour, revealed } = fault ?? {};
  const threatens = !detour && mistake?.cause?.kind !== 'misses-win';
  const opensBetter = detour ? detour.kind === 'better' && detour.shown === 0 : revealed === true;
  const played = useMoves(mistake, [mistake?.played]);
  const reply = useMoves(mistake, threatens && [mistake?.played, mistake?.punishment[0]]);
  const better = useMoves(mistake, opensBetter && [mistake?.better[0]]);
  if (!fault) return undefined;
  return [
    ...(!detour || fault.tryTurn ? marksOfMoves(played, 'mistake') : []),
    ...(detour ? [] : marksOfReason(fault.mistake, reply)),
    ...marksOfMoves(better, 'best'),
  ];
}
